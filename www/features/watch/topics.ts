// What can be watched.

import type { Alphabet, Format, Grid } from "../../engine/wasm";
import { SHOWCASE } from "../../game/examples";
import type { Message } from "../../wording";
import type { Packing } from "./packing";

export type Topic = PuzzleTopic | ProblemTopic;

export interface PuzzleTopic {
  kind: "puzzle";
  name: "own" | "guesses" | "gentle" | "stubborn" | "small" | "linked";
  /** Undefined for the player's own puzzle. */
  puzzle?: Grid;
  alphabet?: Alphabet;
}

/** A problem's text. If `format` is undefined, the engine detects it. */
export interface Written {
  text: string;
  format?: Format | undefined;
}

export type ItemGroup = [
  kind:
    | "rows"
    | "columns"
    | "diagonals"
    | "squares"
    | "pieces"
    | "lines"
    | "words"
    | "squaresAndQueens"
    | "primary"
    | "secondary",
  count: number,
];

export interface ProblemTopic extends Written {
  kind: "problem";
  name:
    | "seven"
    | "queens"
    | "pentominoes"
    | "words"
    | "dominating"
    | "packing"
    | "typed"
    | "opened";
  builtIn?: {
    /** Its name in links, which must give the same problem in every later version. */
    id: string;
    /** Tells apart problems with the same name, such as “8 queens”. */
    size?: Message;
    picture: "flower" | "chessboard" | "tray" | "words";
    rows: number;
    cols: number;
    /** What its items stand for, from the first, and how many there are of each kind. */
    groups: ItemGroup[];
    /** What to call an option, in place of its number. */
    nameOf?(option: number): Message;
    packing?: Packing;
  };
}

const example = (name: PuzzleTopic["name"], puzzle: Grid): PuzzleTopic => ({
  kind: "puzzle",
  name,
  puzzle,
});

export const OWN_PUZZLE: PuzzleTopic = { kind: "puzzle", name: "own" };
export const FEW_GUESSES = example("guesses", SHOWCASE.fewGuesses);
export const STUBBORN = example("stubborn", SHOWCASE.stubborn);
export const PUZZLES: PuzzleTopic[] = [
  FEW_GUESSES,
  example("gentle", SHOWCASE.gentle),
  STUBBORN,
  example("small", "AB....A....CD..."),
];
