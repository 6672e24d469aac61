import type { Place, ReadPuzzle } from "../../engine/wasm";

/** A `Place` is one slot in a text's list of puzzles: a puzzle, or the fault of a damaged one. */
export function isPuzzle(place: Place | undefined): place is ReadPuzzle {
  return place !== undefined && "grid" in place;
}
