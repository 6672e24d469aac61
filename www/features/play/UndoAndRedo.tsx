import type { JSX } from "preact";
import type { Board } from "../../game/board";
import type { Pen } from "../../game/pen";
import { IconButton } from "../../ui/Button";
import { t } from "../../wording";

export function UndoAndRedo({ board, pen }: { board: Board; pen: Pen }): JSX.Element {
  const canRedo = board.canRedo.value;
  return (
    <>
      <IconButton
        icon="undo"
        label={t("undo")}
        enabled={pen.canUndo.value}
        onClick={() => pen.undo()}
      />
      <IconButton icon="redo" label={t("redo")} enabled={canRedo} onClick={() => board.redo()} />
    </>
  );
}
