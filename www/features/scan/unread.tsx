import type { ComponentChildren } from "preact";
import type { Board } from "../../game/board";
import type { Library } from "../../game/library/library";
import type { Part } from "../../game/screen";
import { Button } from "../../ui/Button";
import { t } from "../../wording";

/** Lets the player say that what the picture showed beside the puzzle is no rule. */
export class UnreadRule implements Part {
  constructor(private readonly needs: { board: Board; library: Library }) {}

  details(): ComponentChildren {
    const { board, library } = this.needs;
    const dismiss = (): void => library.describe(board.kept.value, { unread: undefined });
    return (
      board.unread.value && (
        <p class="aside">
          {t("scan-not-a-rule")}
          <Button class="small" onClick={dismiss}>
            {t("scan-ignore")}
          </Button>
        </p>
      )
    );
  }

  isPressing(): boolean {
    return this.needs.board.unread.value !== undefined;
  }
}
