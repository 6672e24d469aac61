import type { Board } from "./board";
import type { Preferences } from "./preferences";

type Pair = [cell: number, symbol: number];

/** Writes entries and rules out candidates, as one move. Tells whether anything changed. */
export function playDeduction(
  { board, preferences }: { board: Board; preferences: Preferences },
  place: Pair[],
  remove: Pair[],
): boolean {
  return board.play({ kind: "deduce", place, remove, tidies: preferences.get("tidiesMarks") });
}
