import showcase from "../../examples/puzzles/showcase.txt?raw";
import type { GivenName, Grid } from "../engine/wasm";

export interface Example {
  name: GivenName & { kind: "example" };
  puzzle: Grid;
}

const [gentle = "", sparse = "", stubborn = "", fewGuesses = ""] = showcase.split(/\s+/);

export const SHOWCASE = { gentle, sparse, stubborn, fewGuesses };

export const EXAMPLE_SIDE = 16;

export const FIRST_EXAMPLE: Example = {
  name: { kind: "example", example: "gentle" },
  puzzle: gentle,
};

export const EXAMPLES: Example[] = [
  FIRST_EXAMPLE,
  { name: { kind: "example", example: "sparse" }, puzzle: sparse },
  { name: { kind: "example", example: "stubborn" }, puzzle: stubborn },
];
