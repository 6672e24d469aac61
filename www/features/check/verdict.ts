import type { Board } from "../../game/board";
import type { Checking } from "../../game/checking";
import { givensOf, VERDICTS } from "../../game/names";
import { isClassic, reminderOf } from "../../game/rules";
import type { Part } from "../../game/screen";
import type { Status } from "../../ui/status";
import { facts, type Message, msg, sentences } from "../../wording";

/** The status when nothing is amiss: the puzzle is sound, or is still being checked. */
export class Verdict implements Part {
  constructor(private readonly needs: { board: Board; checking: Checking }) {}

  status(): Status {
    const { board, checking } = this.needs;
    const level = checking.level.value;
    if (checking.verdict.value === "unique") {
      const { tone, headline } = VERDICTS.unique;
      return {
        tone,
        headline: facts(headline, level && msg(`level-${level}`)),
        detail: this.detail(),
      };
    }
    if (checking.isCutShort.value) return { ...VERDICTS.undecided, detail: msg("check-cut-short") };
    if (checking.isSlow.value) return { tone: "plain", headline: msg("check-running") };
    return { tone: "plain", headline: givensOf(board.view.value) };
  }

  private detail(): Message {
    const { board } = this.needs;
    const view = board.view.value;
    if (board.mode.value === "edit" && !view.isComplete)
      return msg(view.standing === "underWay" ? "check-play-to-go-on" : "check-play-to-begin");
    return isClassic(view)
      ? msg("check-clues-decide", { count: view.clueCount })
      : sentences(reminderOf(view), view.mainRule);
  }
}
