import type { ComponentChildren } from "preact";
import type { Board } from "../../game/board";
import type { Navigation } from "../../game/navigation";
import type { Notices } from "../../game/notices";
import type { Pen } from "../../game/pen";
import { reminderOf } from "../../game/rules";
import type { Action, Part } from "../../game/screen";
import type { Timer } from "../../game/timer";
import { Button } from "../../ui/Button";
import type { DialogContent } from "../../ui/Dialog";
import { sentences } from "../../ui/format";
import type { KeyPress } from "../../ui/keyPress";
import type { Status } from "../../ui/status";
import { STARTED_AGAIN } from "./text";
import { UndoAndRedo } from "./UndoAndRedo";

interface Needs {
  board: Board;
  navigation: Navigation;
  notices: Notices;
  pen: Pen;
  timer: Timer;
}

export const EMBEDDED_HELP: DialogContent = {
  title: "Keys",
  body: (
    <p>
      The arrows move, a symbol’s key writes it, and Delete takes it away. / switches to pencil
      marks and back, + zooms, and Ctrl+Z undoes.
    </p>
  ),
};

/** An embedded board's main buttons and its first status. Nothing here leads to the solution. */
export class Embedded implements Part {
  constructor(
    private readonly needs: Needs,
    private readonly offersHints: boolean,
  ) {}

  status(): Status {
    const view = this.needs.board.view.value;
    const detail = sentences(view.mainRule, reminderOf(view));
    return { tone: "plain", headline: "Select a cell, and then a symbol.", detail };
  }

  controls(): ComponentChildren {
    const { board, navigation, pen } = this.needs;
    return (
      <>
        {this.offersHints && (
          <Button class="main" onClick={() => navigation.go({ to: "hint" })}>
            Hint
          </Button>
        )}
        <UndoAndRedo board={board} pen={pen} />
      </>
    );
  }

  details(): ComponentChildren {
    const { notices, timer } = this.needs;
    const startAgain = (): void => {
      timer.startAgain();
      notices.show(STARTED_AGAIN);
    };
    return (
      this.isPressing() && (
        <Button class="small" onClick={startAgain}>
          Start again
        </Button>
      )
    );
  }

  isPressing(): boolean {
    return this.needs.board.view.value.standing === "won";
  }

  keyAction({ key }: KeyPress): Action | undefined {
    // Swallow the key for Pairs: its status says to turn it off under More, which an embed lacks.
    if (key === ":") return () => {};
    const isHint = key === "F2" && this.offersHints;
    return isHint ? () => this.needs.navigation.go({ to: "hint" }) : undefined;
  }
}
