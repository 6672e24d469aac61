import showcase from "../../examples/puzzles/showcase.txt?raw";
import type { Grid } from "../engine/wasm";

export interface Example {
  name: string;
  note: string;
  puzzle: Grid;
}

const [gentle = "", sparse = "", stubborn = "", fewGuesses = ""] = showcase.split(/\s+/);

export const SHOWCASE = { gentle, sparse, stubborn, fewGuesses };

export const EXAMPLE_SIDE = 16;

export const FIRST_EXAMPLE: Example = { name: "Gentle", note: "Like a magazine’s", puzzle: gentle };

export const EXAMPLES: Example[] = [
  FIRST_EXAMPLE,
  { name: "Sparse", note: "Expert: it needs chains", puzzle: sparse },
  { name: "Stubborn", note: "Stalls a textbook solver", puzzle: stubborn },
];
