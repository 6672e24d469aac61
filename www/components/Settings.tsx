import type { JSX } from "preact";
import { useApp } from "../state/app";

export function Settings(): JSX.Element {
  const app = useApp();
  const { board, checking, cursor, solving } = app;
  return (
    <div class="settings">
      {board.mode.value === "edit" ? (
        <>
          <p>
            Type the clues, or paste a puzzle. <kbd>Space</kbd> or <kbd>.</kbd> skips a cell, and{" "}
            <kbd>Enter</kbd> the rest of a row.
          </p>
          <label>
            <input
              type="checkbox"
              checked={cursor.likesToRunOn.value}
              onChange={({ currentTarget }) => {
                cursor.likesToRunOn.value = currentTarget.checked;
              }}
            />
            Move on after each clue
          </label>
        </>
      ) : (
        <>
          {checking.solution.value && checking.solution.value !== board.view.value.shown && (
            <button
              type="button"
              class="small"
              onClick={() => {
                app.walk();
                scrollTo(0, 0);
              }}
            >
              Walk through the solution
            </button>
          )}
          <p>For your own puzzle, paste it, or press Clear and type its clues.</p>
        </>
      )}
      <label>
        <input
          type="checkbox"
          checked={solving.strategy.value === "textbook"}
          onChange={({ currentTarget }) => {
            solving.strategy.value = currentTarget.checked ? "textbook" : "learning";
          }}
        />
        Use the slower textbook search
      </label>
    </div>
  );
}
