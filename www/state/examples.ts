import showcase from "../../examples/puzzles/showcase.txt?raw";
import type { Grid } from "../generated/hexadoku";

export interface Example {
  name: string;
  note: string;
  puzzle: Grid;
}

const [gentle = "", symmetric = "", stubborn = ""] = showcase.split(/\s+/);

export const FIRST_PUZZLE: Grid = gentle;

export const EXAMPLES: Example[] = [
  { name: "Gentle", note: "Like a magazine’s", puzzle: gentle },
  { name: "Sparse", note: "As few clues as its symmetry allows", puzzle: symmetric },
  { name: "Stubborn", note: "Stalls a textbook solver", puzzle: stubborn },
];
