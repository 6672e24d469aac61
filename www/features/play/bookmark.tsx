import type { ComponentChildren } from "preact";
import type { Board } from "../../game/board";
import type { Notices } from "../../game/notices";
import type { Action, Part } from "../../game/screen";
import { Button, IconButton } from "../../ui/Button";
import type { KeyPress } from "../../ui/keyPress";
import { detailed } from "../../ui/status";
import { t } from "../../wording";
import { type Surroundings, whereAidsAre } from "./whereAidsAre";

interface Needs extends Surroundings {
  board: Board;
  notices: Notices;
}

/** A position to come back to after trying something. */
export class Bookmark implements Part {
  constructor(private readonly needs: Needs) {}

  set(): void {
    this.needs.board.play({ kind: "setBookmark" });
    this.needs.notices.show(detailed("plain", "bookmark-set", { place: whereAidsAre(this.needs) }));
  }

  goBack(): void {
    const { board, notices } = this.needs;
    const hasMoved = board.play({ kind: "returnToBookmark" });
    if (!board.view.value.hasBookmark)
      notices.show(detailed("plain", "bookmark-missing", { place: whereAidsAre(this.needs) }));
    else notices.show(detailed("plain", hasMoved ? "bookmark-reached" : "bookmark-never-left"));
  }

  details(): ComponentChildren {
    const { board } = this.needs;
    const { hasBookmark, isComplete } = board.view.value;
    const tried = board.cellsWhere(({ isOnTrial }) => isOnTrial).length;
    return (
      hasBookmark &&
      !isComplete && (
        <p class="aside with-buttons">
          <span>{t("bookmark-entries-since", { count: tried })}</span>
          <Button class="small" onClick={() => this.goBack()}>
            {t("bookmark-go-back")}
          </Button>
          <IconButton
            icon="close"
            label={t("bookmark-remove")}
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
