import type { JSX } from "preact";
import { useApp } from "../state/app";
import { focusBoard } from "./BoardView";
import { IconButton } from "./Icon";

export function Actions(): JSX.Element {
  const app = useApp();
  const { activities, board, cursor, solving } = app;
  const { canUndo, canRedo } = board.view.value;
  const running = solving.job.isSlow.value;
  const clear = (): void => {
    board.play({ kind: "clear" });
    focusBoard();
    cursor.select(0);
  };
  return (
    <div class="actions">
      <button
        type="button"
        class="primary"
        onClick={() => (running ? activities.stopAll() : app.solve())}
      >
        {running ? "Stop" : "Solve"}
      </button>
      <button type="button" class="wide" onClick={() => app.hint()}>
        Hint
      </button>
      <button type="button" onClick={clear}>
        Clear
      </button>
      <IconButton icon="undo" label="Undo" enabled={canUndo} onClick={() => board.undo()} />
      <IconButton icon="redo" label="Redo" enabled={canRedo} onClick={() => board.redo()} />
    </div>
  );
}
