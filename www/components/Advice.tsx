import type { JSX } from "preact";
import { isCompact } from "../platform/screen";
import { useApp } from "../state/app";
import { variantOf } from "../state/wording";
import { Assists } from "./Assists";
import { PreferenceBox } from "./Checkbox";

/** What can be done next in this mode. */
export function Advice(): JSX.Element | null {
  const { board } = useApp();
  if (board.mode.value === "edit")
    return (
      <div class="advice">
        <p>
          Type the clues, or paste a puzzle. <kbd>Space</kbd> or <kbd>.</kbd> skips a cell, and{" "}
          <kbd>Enter</kbd> the rest of a row. Then choose Play.
        </p>
        <PreferenceBox name="runsOn" label="Move on after each clue" />
        <RulesChoice />
      </div>
    );
  if (isCompact.value) return null;
  return (
    <div class="advice">
      <Assists />
      {board.view.value.movesMade === 0 && (
        <p>For your own puzzle, paste it, or press Clear and type its clues.</p>
      )}
    </div>
  );
}

export function RulesChoice(): JSX.Element {
  const { board, dialog } = useApp();
  return (
    <p class="aside">
      The rules are {variantOf(board.view.value)}.
      <button
        type="button"
        class="small"
        onClick={() => {
          dialog.value = "rules";
        }}
      >
        Change the rules
      </button>
    </p>
  );
}
