// The board as the engine draws it, for paper and for files.

import { type Alphabet, type Framing, Game, type Grid } from "../engine/wasm";
import { msg, say } from "../wording";
import type { Board } from "./board";
import type { Checking } from "./checking";

export const SUBJECTS = {
  puzzle: msg("drawing-of-puzzle"),
  progress: msg("drawing-of-progress"),
  solution: msg("drawing-of-solution"),
};

export type Subject = keyof typeof SUBJECTS;

/** It fits between the margins of both A4 and Letter. */
export const FULL_WIDTH_MILLIMETRES = 180;

export interface DrawingNeeds {
  board: Board;
  checking: Checking;
}

/** What a drawing has beside its board. The engine says which rules it states. */
interface Surround extends Omit<Framing, "rules"> {
  /** Whether a classic puzzle's one rule is stated. A variant's rules always are. */
  statesMainRule: boolean;
  unappliedRules: string | undefined;
}

export function subjectsOnOffer({ checking }: DrawingNeeds): Subject[] {
  const all = Object.keys(SUBJECTS) as Subject[];
  return all.filter((each) => each !== "solution" || checking.solution.value);
}

type Puzzle = [clues: Grid, alphabet: Alphabet, prizeCells?: number[]];

export function puzzleOn({ alphabet, prizeCells, puzzle }: Board): Puzzle {
  return [puzzle.value, alphabet.value, prizeCells.value];
}

/** Calls `ask` with a temporary game that has only the clues and the prize cells. */
export function fromFreshGame<T>(
  [puzzle, alphabet, prizeCells = []]: Puzzle,
  ask: (game: Game) => T,
): T {
  const game = new Game(puzzle, alphabet);
  game.play({ kind: "prize", cells: prizeCells });
  const answer = ask(game);
  game.free();
  return answer;
}

export function drawWith(
  game: Game,
  solution: Grid | undefined,
  { statesMainRule, unappliedRules, ...framing }: Surround,
): string {
  if (solution) game.play({ kind: "showSolution", solution });
  const rules = game.captionRules(statesMainRule, unappliedRules);
  return game.draw({ ...framing, rules: rules ? say(rules) : "" });
}

export function drawBoard(
  { board, checking }: DrawingNeeds,
  subject: Subject,
  caption: Pick<Surround, "title" | "statesMainRule" | "typeface">,
): string {
  const unappliedRules = board.unappliedRules.value;
  const framing = { ...caption, unappliedRules, millimetres: FULL_WIDTH_MILLIMETRES };
  if (subject === "progress") return drawWith(board.game, undefined, framing);
  const solution = subject === "solution" ? checking.solution.value : undefined;
  return fromFreshGame(puzzleOn(board), (game) => drawWith(game, solution, framing));
}
