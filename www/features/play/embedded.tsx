import type { ComponentChildren } from "preact";
import type { Board } from "../../game/board";
import type { Navigation } from "../../game/navigation";
import type { Notices } from "../../game/notices";
import type { Pen } from "../../game/pen";
import { reminderOf } from "../../game/rules";
import type { Action, Part } from "../../game/screen";
import type { Spotlight } from "../../game/spotlight";
import type { Timer } from "../../game/timer";
import { Button } from "../../ui/Button";
import type { DialogContent } from "../../ui/Dialog";
import type { KeyPress } from "../../ui/keyPress";
import { detailed, type Status } from "../../ui/status";
import { Words } from "../../ui/Words";
import { msg, sentences, t } from "../../wording";
import { PlacesTool } from "./PlacesTool";
import { UndoAndRedo } from "./UndoAndRedo";

interface Needs {
  board: Board;
  navigation: Navigation;
  notices: Notices;
  pen: Pen;
  spotlight: Spotlight;
  timer: Timer;
}

export const EMBEDDED_HELP: DialogContent = {
  title: msg("embedded-keys"),
  body: (
    <p>
      <Words of={msg("embedded-keys.detail")} />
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
    return { tone: "plain", headline: msg("embedded-start"), detail };
  }

  controls(): ComponentChildren {
    const { board, navigation, pen, spotlight } = this.needs;
    return (
      <>
        {this.offersHints && (
          <Button class="main" onClick={() => navigation.go({ to: "hint" })}>
            {t("hint")}
          </Button>
        )}
        <PlacesTool navigation={navigation} spotlight={spotlight} />
        <UndoAndRedo board={board} pen={pen} />
      </>
    );
  }

  details(): ComponentChildren {
    const { notices, timer } = this.needs;
    const startAgain = (): void => {
      timer.startAgain();
      notices.show(detailed("plain", "aid-started-again"));
    };
    return (
      this.isPressing() && (
        <Button class="small" onClick={startAgain}>
          {t("aid-start-again")}
        </Button>
      )
    );
  }

  isPressing(): boolean {
    return this.needs.board.view.value.standing === "won";
  }

  keyAction({ key }: KeyPress): Action | undefined {
    // Swallow the key for Pairs: its status names a button that an embed lacks.
    if (key === ":") return () => {};
    const isHint = key === "F2" && this.offersHints;
    return isHint ? () => this.needs.navigation.go({ to: "hint" }) : undefined;
  }
}
