import type { ComponentChildren } from "preact";
import type { Board } from "../../game/board";
import type { Notices } from "../../game/notices";
import type { Action, Part } from "../../game/screen";
import { Button, IconButton } from "../../ui/Button";
import { plural } from "../../ui/format";
import type { KeyPress } from "../../ui/keyPress";
import * as text from "./text";

/** A position to come back to after trying something. */
export class Bookmark implements Part {
  constructor(private readonly needs: { board: Board; notices: Notices }) {}

  set(): void {
    this.needs.board.play({ kind: "setBookmark" });
    this.needs.notices.show(text.BOOKMARKED);
  }

  goBack(): void {
    const { board, notices } = this.needs;
    const hasMoved = board.play({ kind: "returnToBookmark" });
    if (!board.view.value.hasBookmark) notices.show(text.NO_BOOKMARK);
    else
      notices.show(
        hasMoved ? text.AT_BOOKMARK : { ...text.AT_BOOKMARK, detail: "Nothing had changed." },
      );
  }

  details(): ComponentChildren {
    const { board } = this.needs;
    const { hasBookmark, isComplete } = board.view.value;
    const tried = board.cellsWhere(({ isOnTrial }) => isOnTrial).length;
    return (
      hasBookmark &&
      !isComplete && (
        <p class="aside with-buttons">
          <span>{plural(tried, "# entry since the bookmark", "# entries since the bookmark")}</span>
          <Button class="small" onClick={() => this.goBack()}>
            Go back
          </Button>
          <IconButton
            icon="close"
            label="Remove the bookmark"
            onClick={() => board.play({ kind: "removeBookmark" })}
          />
        </p>
      )
    );
  }

  keyAction({ key, isCommand, isShifted }: KeyPress): Action | undefined {
    if (!isCommand || key.toLowerCase() !== "b") return undefined;
    return isShifted ? () => this.goBack() : () => this.set();
  }
}
