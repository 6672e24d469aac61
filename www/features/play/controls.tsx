import type { ComponentChildren } from "preact";
import type { Pen } from "../../game/pen";
import type { Action, Part } from "../../game/screen";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import type { KeyPress } from "../../ui/keyPress";
import { t } from "../../wording";
import { AidList } from "./AidList";
import type { AidsNeeds } from "./aids";
import { Bookmark } from "./bookmark";
import { PAUSE_KEYS } from "./paused";
import { UndoAndRedo } from "./UndoAndRedo";

interface Needs extends AidsNeeds {
  pen: Pen;
}

interface Options {
  /** While it gives an action, Solve is a Stop button. */
  stopSolving?(): Action | undefined;
  isHinting?: boolean;
}

/**
 * The main buttons, and the aids. Which of Solve and Hint stands out changes with the game, but not
 * their places.
 */
export class Controls implements Part {
  constructor(
    private readonly needs: Needs,
    private readonly options: Options = {},
  ) {}

  controls(): ComponentChildren {
    const { board, navigation, pen } = this.needs;
    const { standing } = board.view.value;
    const stop = this.options.stopSolving?.();
    const favoursHint =
      board.isForPlaying.value || (standing === "fresh" && this.options.isHinting);
    return (
      <>
        <Button
          class={standing === "fresh" && !favoursHint ? "main primary" : "main"}
          onClick={stop ?? (() => navigation.go({ to: "solve" }))}
        >
          {t(stop ? "stop" : "solve")}
        </Button>
        <Button
          class={favoursHint ? "main primary" : "main"}
          onClick={() => navigation.go({ to: "hint" })}
        >
          {t("hint")}
        </Button>
        {!pen.writesClues.value && this.more()}
        <UndoAndRedo board={board} pen={pen} />
      </>
    );
  }

  /** More stands in for the aids while they are folded away. */
  foot(): ComponentChildren {
    return (
      !this.needs.pen.writesClues.value && (
        <>
          <section aria-label={t("aids-title")}>
            {/* A hint's details have no way back to the bookmark. */}
            {this.options.isHinting && new Bookmark(this.needs).details()}
            <AidList needs={this.needs} isInPanel />
          </section>
          {this.more()}
        </>
      )
    );
  }

  keyAction({ key, isCommand }: KeyPress): Action | undefined {
    const { navigation, pen } = this.needs;
    if (PAUSE_KEYS.includes(key) && !pen.writesClues.value)
      return () => navigation.go({ to: "pause" });
    if (isCommand && key === "Enter") return () => navigation.go({ to: "solve" });
    return key === "F2" ? () => navigation.go({ to: "hint" }) : undefined;
  }

  private more(): ComponentChildren {
    return (
      <Button class="more" onClick={() => this.needs.navigation.openDialog("aids")}>
        {t("more")}
        <Icon name="more" />
      </Button>
    );
  }
}
