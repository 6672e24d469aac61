// The package's whole surface. What is exported here must keep working.

import { InputError } from "./error.js";
import type {
  Checked,
  Counted,
  CountOptions,
  Cover,
  CoverOptions,
  Explained,
  Generated,
  GenerateOptions,
  Puzzle,
  PuzzleOptions,
  Read,
  Solved,
  Total,
} from "./generated/types.js";
import { run } from "./job.js";
import type { Noting, Stopping } from "./settings.js";

export type * from "./generated/types.js";
export type { Noting, Stopping };
export { InputError };

/** Random seeds stay below this, so that a JavaScript number holds them exactly. */
const SEEDS = 2 ** 48;

/** Reads every puzzle in a text, in any notation. */
export async function read(
  text: string,
  options: PuzzleOptions & Stopping & Noting = {},
): Promise<Read[]> {
  return run("read", onlyText(text), onlyObject(options));
}

/** Finds whether one puzzle has no solution, one or several, and gives up to two. */
export function solve(
  puzzle: string | Puzzle,
  options: PuzzleOptions & Stopping & Noting = {},
): Promise<Solved> {
  return onPuzzle("solve", puzzle, options);
}

/** Counts one puzzle's solutions. */
export function count(
  puzzle: string | Puzzle,
  options: CountOptions & Stopping & Noting = {},
): Promise<Counted> {
  return onPuzzle("count", puzzle, options);
}

/** Finds what is wrong with one puzzle, and which change to a clue would mend it. */
export function check(
  puzzle: string | Puzzle,
  options: PuzzleOptions & Stopping & Noting = {},
): Promise<Checked> {
  return onPuzzle("check", puzzle, options);
}

/** Solves one puzzle in human steps, and rates it. */
export function explain(
  puzzle: string | Puzzle,
  options: PuzzleOptions & Stopping & Noting = {},
): Promise<Explained> {
  return onPuzzle("explain", puzzle, options);
}

/** Makes a puzzle that has exactly one solution. */
export async function generate(options: GenerateOptions & Stopping = {}): Promise<Generated> {
  const seeded = {
    ...onlyObject(options),
    seed: options.seed ?? Math.floor(Math.random() * SEEDS),
  };
  return only(await run("generate", "", seeded));
}

/** Counts the solutions of an exact-cover problem, in Knuth's DLX1 format or as 0s and 1s. */
export function cover(
  text: string,
  options: CoverOptions & Stopping & Noting & { count: true },
): Promise<Total>;
/** Lists the solutions of an exact-cover problem, in Knuth's DLX1 format or as 0s and 1s. */
export function cover(
  text: string,
  options?: CoverOptions & Stopping & Noting & { count?: false },
): Promise<Cover[]>;
export async function cover(
  text: string,
  options: CoverOptions & Stopping & Noting = {},
): Promise<Total | Cover[]> {
  const running = run<Total & Cover>("cover", onlyText(text), onlyObject(options));
  return options.count ? only(await running) : running;
}

/** Runs a job on one puzzle. An object from `read` passes on its alphabet. */
async function onPuzzle<T extends Puzzle>(
  name: string,
  puzzle: string | (Partial<Read> & Puzzle),
  options: PuzzleOptions & Stopping & Noting,
): Promise<T> {
  const alphabet = typeof puzzle === "string" ? undefined : puzzle?.alphabet;
  const settings = { ...onlyObject(options), alphabet: options.alphabet ?? alphabet };
  return only(await run<T>(name, puzzle, settings));
}

function onlyText(text: string): string {
  if (typeof text !== "string") throw new InputError("the input must be a string");
  return text;
}

function onlyObject<T>(options: T): T {
  if (typeof options !== "object" || !options)
    throw new InputError("the options must be an object");
  return options;
}

function only<T>(answers: T[]): T {
  return answers[0] as T;
}
