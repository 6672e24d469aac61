import type { Place, Puzzle } from "../../engine/wasm";

/** A text's place holds a puzzle, or else the fault of a damaged one. */
export function isPuzzle(place: Place | undefined): place is Puzzle {
  return place !== undefined && "grid" in place;
}
