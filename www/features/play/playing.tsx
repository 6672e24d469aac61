import type { ComponentChildren } from "preact";
import type { Board } from "../../game/board";
import { type Mistakes, struckMarks, wrongEntries } from "../../game/mistakes";
import type { Notices } from "../../game/notices";
import type { Preferences } from "../../game/preferences";
import type { Part } from "../../game/screen";
import type { Spotlight } from "../../game/spotlight";
import type { Timer } from "../../game/timer";
import { Button } from "../../ui/Button";
import { type Layer, layer } from "../../ui/board/looks";
import type { Status } from "../../ui/status";
import * as text from "./text";

interface Needs {
  board: Board;
  mistakes: Mistakes;
  notices: Notices;
  preferences: Preferences;
  spotlight: Spotlight;
  timer: Timer;
}

/** How the player's entries stand: wrong, clashing, under way or finished. */
export class Playing implements Part {
  constructor(private readonly needs: Needs) {}

  status(): Status | undefined {
    const { board, mistakes, preferences, spotlight, timer } = this.needs;
    const view = board.view.value;
    if (view.standing === "won")
      return text.won(preferences.get("showsTimer") ? timer.seconds.value : undefined);
    const [known, struck] = [mistakes.known.value, mistakes.struck.value];
    if (struck.length > 0)
      return text.withWrongEntries(
        struckMarks(board.namesOf(struck)),
        known.length - struck.length,
      );
    if (known.length > 0) return wrongEntries(board.namesOf(known));
    if (view.cells.some(({ kind, clashing }) => kind === "entry" && clashing))
      return text.entryClashes(view.cells.filter(({ clashing }) => clashing));
    if (spotlight.symbol.value !== undefined)
      return text.places(board.labelOf(spotlight.symbol.value), spotlight.places.value.length);
    if (spotlight.isOn.value) return text.NO_SYMBOL_LIT;
    if (spotlight.pairs.value && !view.isComplete) return text.pairs(spotlight.pairs.value.length);
    return view.standing === "underWay" ? text.underWay(board.name.value, view) : undefined;
  }

  layers(): Layer[] {
    return [layer(this.needs.mistakes.known.value, { flag: "wrong" })];
  }

  overlay(): ComponentChildren {
    return this.needs.board.view.value.standing === "won" && <div class="celebration" />;
  }

  details(): ComponentChildren {
    const { mistakes, notices } = this.needs;
    const goBack = (): void => {
      mistakes.goBack();
      notices.show(text.GONE_BACK);
    };
    const unstrike = (): void => {
      mistakes.unstrike();
      notices.show(text.UNSTRUCK);
    };
    return (
      this.isPressing() && (
        <>
          {mistakes.struck.value.length > 0 && (
            <Button class="small go-back" onClick={unstrike}>
              Put the marks back
            </Button>
          )}
          <Button class="small go-back" onClick={goBack}>
            Go back to before my first mistake
          </Button>
        </>
      )
    );
  }

  isPressing(): boolean {
    return this.needs.mistakes.known.value.length > 0;
  }
}
