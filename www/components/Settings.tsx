import type { JSX } from "preact";
import { useApp } from "../state/app";

export function Settings(): JSX.Element {
  const { cursor, solving } = useApp();
  return (
    <div class="settings">
      <p>
        For your own puzzle, paste it, or press Clear and type. <kbd>Space</kbd> or <kbd>.</kbd>{" "}
        skips a cell, and <kbd>Enter</kbd> the rest of a row.
      </p>
      <label>
        <input
          type="checkbox"
          checked={cursor.runsOn.value}
          onChange={({ currentTarget }) => {
            cursor.runsOn.value = currentTarget.checked;
          }}
        />
        Move on after each clue
      </label>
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
