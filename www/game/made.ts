import type { Grid } from "../engine/wasm";
import type { Value } from "../wording";

/** A puzzle fresh from the generator, to be played or printed. */
export interface Made {
  name: Value;
  puzzle: Grid;
  solution: Grid;
}
