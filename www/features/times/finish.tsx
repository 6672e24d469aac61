import type { ComponentChildren } from "preact";
import type { Board } from "../../game/board";
import type { Checking } from "../../game/checking";
import { bestOf, type Times, titleOf } from "../../game/library/times";
import type { Navigation } from "../../game/navigation";
import type { Preferences } from "../../game/preferences";
import type { Part } from "../../game/screen";
import { Button } from "../../ui/Button";
import * as text from "./text";

interface Needs {
  board: Board;
  checking: Checking;
  navigation: Navigation;
  preferences: Preferences;
  times: Times;
}

/** At the end of a game, how its time stands with the player's others, or why it does not count. */
export class Finish implements Part {
  constructor(private readonly needs: Needs) {}

  details(): ComponentChildren {
    const { board, navigation, preferences } = this.needs;
    const isDue = board.view.value.standing === "won" && preferences.get("showsTimer");
    const news = isDue && this.news();
    return (
      news && (
        <p class="aside with-buttons">
          <span>{news}</span>
          <Button class="small" onClick={() => navigation.openDialog("times")}>
            My times
          </Button>
        </p>
      )
    );
  }

  private news(): string | undefined {
    const { board, checking, times } = this.needs;
    const { seconds, timing } = board.kept.value.about.value;
    const own = times.of(board.kept.value);
    if (own) {
      if (own.seconds !== seconds || board.game.isReplay()) return text.replayed(own);
      const rivals = times.all.value.filter((time) => titleOf(time) === titleOf(own));
      return text.compared(own, bestOf(rivals), rivals.length);
    }
    if (timing) return text.NOT_COUNTED[timing];
    if (checking.verdict.value === "multiple") return text.SEVERAL_SOLUTIONS;
    return checking.isCutShort.value ? text.NOT_RATED : undefined;
  }
}
