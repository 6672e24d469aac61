import type { JSX } from "preact";
import type { Board } from "../../game/board";
import type { Pen } from "../../game/pen";
import { IconButton } from "../../ui/Button";
import { t } from "../../wording";

interface UndoProps {
  board: Board;
  pen: Pick<Pen, "canUndo" | "undo">;
}

/** Redo takes no room in the row, and `panel.css` hides it while there is nothing to redo. */
export function UndoAndRedo({ board, pen }: UndoProps): JSX.Element {
  return (
    <>
      <IconButton
        icon="undo"
        label={t("undo")}
        enabled={pen.canUndo.value}
        onClick={() => pen.undo()}
      />
      <IconButton
        icon="redo"
        class="square redo"
        label={t("redo")}
        enabled={board.canRedo.value}
        onClick={() => board.redo()}
      />
    </>
  );
}
