import type { JSX } from "preact";
import { useApp } from "../state/app";

/** How the puzzle on the board was understood, and a way to correct that. */
export function ReadAs(): JSX.Element | null {
  const { board, opening } = useApp();
  const latest = opening.latest.value;
  if (latest?.puzzle.grid !== board.puzzle.value) return null;
  const { side, alphabet, assumed, blank } = latest.puzzle;
  const blanks =
    blank === undefined
      ? "no blanks"
      : blank
        ? `“${blank}” for a blank`
        : "empty places for blanks";
  return (
    <p class="aside">
      Read as {side}×{side} in {alphabet}, with {blanks}.{assumed && " Other alphabets fit too."}
      <button
        type="button"
        class="small"
        onClick={() => {
          opening.draft.value = latest.source;
        }}
      >
        Change
      </button>
    </p>
  );
}
