import showcase from "../../examples/puzzles/showcase.txt?raw";
import type { Grid } from "../generated/hexadoku";

export interface Example {
  name: string;
  note: string;
  puzzle: Grid;
}

const [gentle = "", expert = "", stubborn = "", fewGuesses = ""] = showcase.split(/\s+/);

export const FIRST_PUZZLE: Grid = gentle;

export const EXAMPLES: Example[] = [
  { name: "Gentle", note: "Like a magazine’s", puzzle: gentle },
  { name: "Sparse", note: "Expert: it needs chains", puzzle: expert },
  { name: "Stubborn", note: "Stalls a textbook solver", puzzle: stubborn },
];

export const WATCH_EXAMPLES: Omit<Example, "note">[] = [
  { name: "No guess needed", puzzle: gentle },
  { name: "A few guesses", puzzle: fewGuesses },
  { name: "Textbook drowns", puzzle: stubborn },
  { name: "4×4, with its links", puzzle: "AB....A....CD..." },
];
