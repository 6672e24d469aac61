import type { JSX } from "preact";
import { useApp } from "../state/app";
import type { Mode } from "../state/board";

const NAMES: Record<Mode, string> = { edit: "Edit", play: "Play" };

export function Modes(): JSX.Element {
  const { board, lesson } = useApp();
  const choose = (mode: Mode): void => {
    lesson.end();
    board.mode.value = mode;
  };
  return (
    <fieldset class="modes" aria-label="Mode">
      {(Object.keys(NAMES) as Mode[]).map((mode) => (
        <button
          key={mode}
          type="button"
          aria-pressed={board.mode.value === mode}
          onClick={() => choose(mode)}
        >
          {NAMES[mode]}
        </button>
      ))}
    </fieldset>
  );
}
