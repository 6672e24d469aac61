import type { JSX } from "preact";
import { isCompact } from "../platform/screen";
import { useApp } from "../state/app";
import { startTyping } from "./board/useSelecting";
import { IconButton } from "./Icon";
import { Tools } from "./Keypad";

export function Actions(): JSX.Element {
  const app = useApp();
  const { activities, solving, switching } = app;
  const running = solving.job.isSlow.value;
  return (
    // The focus stays on the board, so that typing can go on.
    <fieldset class="actions" aria-label="Actions" onMouseDown={(event) => event.preventDefault()}>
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
      {!isCompact.value && <ClearButton />}
      <IconButton
        icon="undo"
        label="Undo"
        enabled={switching.canUndo.value}
        onClick={() => switching.undo()}
      />
      <IconButton
        icon="redo"
        label="Redo"
        enabled={switching.canRedo.value}
        onClick={() => switching.redo()}
      />
      {isCompact.value && <Tools />}
    </fieldset>
  );
}

export function ClearButton(): JSX.Element {
  const { cursor, dialog, switching } = useApp();
  const clear = (): void => {
    dialog.value = undefined;
    switching.clear();
    startTyping(cursor);
  };
  return (
    <button
      type="button"
      title="An empty grid for your own puzzle. This game is kept."
      onClick={clear}
    >
      Clear
    </button>
  );
}
