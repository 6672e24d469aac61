// The package's whole surface. What is exported here must keep working.

import { InputError } from "./error.js";
import type * as Binding from "./generated/types.js";
import type {
  Checked,
  Counted,
  Cover,
  CoverOptions,
  Estimated,
  EstimateOptions,
  Explained,
  Generated,
  Level,
  Puzzle,
  PuzzleOptions,
  Read,
  Solved,
  Source,
  Total,
} from "./generated/types.js";
import { run, runToEnd } from "./job.js";
import { type Problem, searchedOf } from "./problem.js";
import { type Noting, type Speaking, type Stopping, split } from "./settings.js";

export type { Language } from "./generated/catalogues.js";
export type {
  Cage,
  Cell,
  CellValue as Candidate,
  Checked,
  Counted,
  Cover,
  CoverOptions,
  Estimated,
  EstimateOptions,
  Explained,
  Format,
  Generated,
  Level,
  Limit,
  Puzzle,
  PuzzleOptions,
  Read,
  Repair,
  Rules,
  Solved,
  Step,
  SumRepair,
  Total,
  Verdict,
} from "./generated/types.js";
export type { ColouredItem, MultipleItem } from "./problem.js";
export type { Noting, Problem, Speaking, Stopping };
export { InputError };

export interface CountOptions extends PuzzleOptions, Binding.CountOptions {}

export interface GenerateOptions extends Binding.GenerateOptions {
  /** The default is `medium`, or `easy` if that is out of reach. */
  level?: Exclude<Level, "extreme"> | undefined;
}

/** Random seeds stay below this, so that a JavaScript number holds them exactly. */
const SEEDS = 2 ** 48;

/** Reads every puzzle in a text, in any notation. */
export async function read(
  text: string,
  options: PuzzleOptions & Stopping & Speaking & Noting = {},
): Promise<Read[]> {
  const [settings, own] = split(options);
  const written = { text: onlyText(text), options: own };
  return runToEnd({ kind: "convert", written }, settings, ({ answers }) => answers);
}

/** Finds whether one puzzle has no solution, one or several, and gives up to two. */
export async function solve(
  puzzle: string | Puzzle,
  options: PuzzleOptions & Stopping & Speaking & Noting = {},
): Promise<Solved> {
  const [settings, own] = split(options);
  return (await run({ kind: "solve", source: sourceOf(puzzle, own) }, settings)).answer;
}

/** Counts one puzzle's solutions, and estimates them if they pass the limit. */
export async function count(
  puzzle: string | Puzzle,
  options: CountOptions & Stopping & Speaking & Noting = {},
): Promise<Counted> {
  const [settings, { limit, ...own }] = split(options);
  const source = sourceOf(puzzle, own);
  return (await run({ kind: "count", source, options: { limit }, estimates: true }, settings))
    .answer;
}

/** Finds what is wrong with one puzzle, which change to a clue would mend it, and any wrong entries. */
export async function check(
  puzzle: string | Puzzle,
  options: PuzzleOptions & Stopping & Speaking & Noting = {},
): Promise<Checked> {
  const [settings, own] = split(options);
  return (await run({ kind: "check", source: sourceOf(puzzle, own) }, settings)).answer;
}

/** Solves one puzzle in human steps, from its entries if they are right, and rates it. */
export async function explain(
  puzzle: string | Puzzle,
  options: PuzzleOptions & Stopping & Speaking & Noting = {},
): Promise<Explained> {
  const [settings, own] = split(options);
  return (await run({ kind: "explain", source: sourceOf(puzzle, own) }, settings)).answer;
}

/** Makes a puzzle that has exactly one solution. */
export async function generate(
  options: GenerateOptions & Stopping & Speaking = {},
): Promise<Generated> {
  const [settings, own] = split(options);
  const seeded = { ...own, seed: own.seed ?? Math.floor(Math.random() * SEEDS) };
  const reports = await runToEnd({ kind: "generate", options: seeded }, settings, (report) => [
    report,
  ]);
  const { answer, refusal = "" } = reports.at(-1) ?? {};
  if (refusal || !answer) throw new InputError(refusal);
  return answer;
}

/** Counts the solutions of an exact-cover problem, built, or written in Knuth's format or as 0s and 1s. */
export function cover(
  problem: string | Problem,
  options: CoverOptions & Stopping & Speaking & Noting & { count: true },
): Promise<Total>;
/** Lists the solutions of an exact-cover problem, built, or written in Knuth's format or as 0s and 1s. */
export function cover(
  problem: string | Problem,
  options?: CoverOptions & Stopping & Speaking & Noting & { count?: false },
): Promise<Cover[]>;
export async function cover(
  problem: string | Problem,
  options: CoverOptions & Stopping & Speaking & Noting = {},
): Promise<Total | Cover[]> {
  const [settings, own] = split(options);
  const request = { kind: "cover", searched: searchedOf(problem), options: own } as const;
  if (own.count) return (await run(request, settings)).total;
  return runToEnd(request, settings, ({ answers }) => answers);
}

/** Estimates the size of an exact-cover problem's search, without running it. */
export async function estimate(
  problem: string | Problem,
  options: EstimateOptions & Stopping & Speaking & Noting = {},
): Promise<Estimated> {
  const [settings, own] = split(options);
  return (await run({ kind: "estimate", searched: searchedOf(problem), options: own }, settings))
    .answer;
}

/** An object goes as a line of the command's JSON. One from `read` passes on its alphabet. */
function sourceOf(input: string | (Partial<Read> & Puzzle), options: PuzzleOptions): Source {
  if (typeof input === "string") return { written: { text: input, options } };
  if (typeof input?.puzzle !== "string")
    throw new InputError(
      "the input must be a string or one puzzle from read or generate, not an array or a promise",
    );
  const { puzzle, entries, box, regions, rules = [], cages, limits, unapplied_rules } = input;
  const text = JSON.stringify({
    puzzle,
    entries,
    box,
    regions,
    rules,
    cages,
    limits,
    unapplied_rules,
  });
  const alphabet = options.alphabet ?? input.alphabet;
  return { written: { text, options: { ...options, alphabet } } };
}

function onlyText(text: string): string {
  if (typeof text !== "string") throw new InputError("the input must be a string");
  return text;
}
