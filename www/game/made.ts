import type { Grid } from "../engine/wasm";

/** A puzzle fresh from the generator, to be played or printed. */
export interface Made {
  name: string;
  puzzle: Grid;
  solution: Grid;
}
