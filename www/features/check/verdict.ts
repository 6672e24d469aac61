import type { Board } from "../../game/board";
import type { Checking } from "../../game/checking";
import { givensOf, LEVELS, VERDICTS } from "../../game/names";
import { isClassic, reminderOf } from "../../game/rules";
import type { Part } from "../../game/screen";
import { facts, sentences } from "../../ui/format";
import type { Status } from "../../ui/status";
import * as text from "./text";

/** The status when nothing is amiss: the puzzle is sound, or is still being checked. */
export class Verdict implements Part {
  constructor(private readonly needs: { board: Board; checking: Checking }) {}

  status(): Status {
    const { board, checking } = this.needs;
    const level = checking.level.value;
    if (checking.verdict.value === "unique") {
      const { tone, headline } = VERDICTS.unique;
      return { tone, headline: facts(headline, level && LEVELS[level]), detail: this.detail() };
    }
    if (checking.isCutShort.value) return { ...VERDICTS.undecided, detail: text.CUT_SHORT };
    if (checking.isSlow.value) return text.CHECKING;
    return { tone: "plain", headline: givensOf(board.view.value) };
  }

  private detail(): string {
    const { board } = this.needs;
    const view = board.view.value;
    if (board.mode.value === "edit" && !view.isComplete)
      return view.standing === "underWay" ? text.RETURN_TO_PLAY : text.CHOOSE_PLAY;
    return isClassic(view)
      ? text.cluesDecide(view.clueCount)
      : sentences(reminderOf(view), view.mainRule);
  }
}
