// What the engine is asked for a hint, and when.

import { computed, effect } from "@preact/signals";
import type { Foresight } from "../../engine/foresight";
import type { GameView, Grid, HintRequest, Request } from "../../engine/wasm";
import type { Board } from "../../game/board";
import type { Checking } from "../../game/checking";
import type { Clock } from "../../platform/clock";

/** The pause after a move before the next hint is sought, so that quick moves start no work. */
const DELAY_MILLIS = 400;

interface Needs {
  board: Board;
  checking: Checking;
}

/** With the solution, the engine need not search for it again. */
export function hintRequest(
  view: GameView,
  extent: HintRequest["extent"],
  solution?: Grid,
): HintRequest {
  const { puzzle, shown, removed, alphabet } = view;
  return { puzzle: solution ?? puzzle, board: shown, removed, alphabet, extent };
}

export function nextHint({ board, checking }: Needs): Request & { kind: "hint" } {
  return { kind: "hint", ask: hintRequest(board.view.value, "next", checking.solution.value) };
}

/** Looks for the next hint while the player thinks. */
export function lookAhead(needs: Needs, foresight: Foresight, clock: Clock): void {
  const isPlayable = computed(
    () => needs.checking.solution.value && needs.board.view.value.standing !== "won",
  );
  effect(() => {
    if (!isPlayable.value) return foresight.foresee(undefined);
    const request = nextHint(needs);
    return clock.after(DELAY_MILLIS, () => foresight.foresee(request));
  });
}
