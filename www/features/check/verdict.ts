import type { Board } from "../../game/board";
import type { Checking } from "../../game/checking";
import type { Dailies } from "../../game/dailies";
import type { Games } from "../../game/games";
import { dateOf } from "../../game/library/gameName";
import { givensOf, VERDICTS } from "../../game/names";
import { isClassic, reminderOf } from "../../game/rules";
import type { Part } from "../../game/screen";
import type { Status } from "../../ui/status";
import { facts, type Message, msg, sentences } from "../../wording";

interface Needs {
  board: Board;
  checking: Checking;
  dailies: Dailies;
  games: Games;
}

/** The status when nothing is amiss: the puzzle is sound, or is still being checked. */
export class Verdict implements Part {
  constructor(private readonly needs: Needs) {}

  /** A first visit leads with what the page is for. */
  status(): Status {
    const { board, games } = this.needs;
    const status = this.ofPuzzle();
    if (!games.isFirstVisit.value || board.mode.value === "edit") return status;
    return {
      tone: "plain",
      headline: msg("site-welcome"),
      detail: msg("site-welcome.detail", { verdict: status.headline }),
    };
  }

  private ofPuzzle(): Status {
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
    const { board, dailies } = this.needs;
    const view = board.view.value;
    if (board.mode.value === "edit" && !view.isComplete)
      return msg(view.standing === "underWay" ? "check-play-to-go-on" : "check-play-to-begin");
    if (!isClassic(view)) return sentences(reminderOf(view), view.mainRule);
    const daily = dailies.onBoard.value;
    return daily
      ? msg("daily-of", { date: dateOf(daily.date) })
      : msg("check-clues-decide", { count: view.clueCount });
  }
}
