// What can be watched.

import type { Alphabet, Format, Grid } from "../../engine/wasm";
import { SHOWCASE } from "../../game/examples";

export type Topic = PuzzleTopic | ProblemTopic;

export interface PuzzleTopic {
  kind: "puzzle";
  name: string;
  /** Undefined for the player's own puzzle. */
  puzzle?: Grid;
  alphabet?: Alphabet;
}

/** A problem's text. If `format` is undefined, the engine detects it. */
export interface Written {
  text: string;
  format?: Format | undefined;
}

export interface ProblemTopic extends Written {
  kind: "problem";
  name: string;
  builtIn?: {
    /** Its name in links, which must give the same problem in every later version. */
    id: string;
    /** Tells apart problems with the same name, such as “8 queens”. */
    size: string;
    picture: "flower" | "chessboard" | "tray";
    rows: number;
    cols: number;
    /** What its items stand for, from the first, and how many there are of each kind. */
    groups: [name: string, count: number][];
  };
}

const example = (name: string, puzzle: Grid): PuzzleTopic => ({ kind: "puzzle", name, puzzle });

export const OWN_PUZZLE: PuzzleTopic = { kind: "puzzle", name: "Your puzzle" };
export const FEW_GUESSES = example("A few guesses", SHOWCASE.fewGuesses);
export const STUBBORN = example("Textbook drowns", SHOWCASE.stubborn);
export const PUZZLES: PuzzleTopic[] = [
  FEW_GUESSES,
  example("No guess needed", SHOWCASE.gentle),
  STUBBORN,
  example("4×4, with its links", "AB....A....CD..."),
];

export const TYPED_NAME = "Your own problem";
export const BROUGHT_NAME = "The opened problem";
