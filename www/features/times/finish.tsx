import type { ComponentChildren } from "preact";
import type { Board } from "../../game/board";
import { bestOf, type Times, titleOf } from "../../game/library/times";
import type { Navigation } from "../../game/navigation";
import type { Preferences } from "../../game/preferences";
import type { Part } from "../../game/screen";
import { Button } from "../../ui/Button";
import { clockTime } from "../../ui/format";

interface Needs {
  board: Board;
  navigation: Navigation;
  preferences: Preferences;
  times: Times;
}

/** At the end of a game, how its time stands with the player's others. */
export class Finish implements Part {
  constructor(private readonly needs: Needs) {}

  details(): ComponentChildren {
    const { board, navigation, preferences, times } = this.needs;
    const own = board.view.value.standing === "won" && times.of(board.kept.value);
    if (!own || !preferences.get("showsTimer")) return undefined;
    const title = titleOf(own);
    const rivals = times.all.value.filter((time) => titleOf(time) === title);
    const best = bestOf(rivals);
    return (
      <p class="aside with-buttons">
        <span>
          {best === own
            ? `Your ${rivals.length > 1 ? "best" : "first"} time for ${title}.`
            : `Your best for ${title} is ${clockTime(best.seconds)}.`}
        </span>
        <Button class="small" onClick={() => navigation.openDialog("times")}>
          My times
        </Button>
      </p>
    );
  }
}
