// Runs one of the engine's jobs in slices, on the caller's thread.

import { InputError } from "./error.js";
import init, { Job } from "./generated/binding.js";
import { GZIPPED_MODULE } from "./generated/module.js";
import type { Puzzle } from "./generated/types.js";
import type { Noting, Stopping } from "./settings.js";
import { takeTurn } from "./turns.js";

/** What a job reports after each slice. `package/src/outbox.rs` writes it. */
interface Report<T> {
  answers: T[];
  notes: string[];
  refusal: { message: string; line: number | null; cause: string } | null;
  isTimedOut: boolean;
}

let loading: Promise<unknown> | undefined;

/** The module travels inside a script, which every runtime and bundler can load unaided. */
async function load(): Promise<unknown> {
  const bytes = Uint8Array.from(atob(GZIPPED_MODULE), (byte) => byte.charCodeAt(0));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return init({ module_or_path: await new Response(unpacked).arrayBuffer() });
}

export async function run<T>(
  name: string,
  input: string | Puzzle,
  settings: Stopping & Noting,
): Promise<T[]> {
  const { signal, timeLimitMs = Number.POSITIVE_INFINITY, onNote, ...options } = settings;
  if (signal && !signal.throwIfAborted)
    throw new InputError("the option signal must be an AbortSignal, such as a controller's signal");
  if (!(timeLimitMs >= 0)) throw new InputError("the option timeLimitMs must be 0 or more");
  const text = textOf(input);
  loading ??= load();
  await loading;

  const answers: T[] = [];
  let job: Job | undefined;
  try {
    for (let isDone = false; !isDone; ) {
      const until = await takeTurn();
      signal?.throwIfAborted();
      job ??= new Job(name, text, JSON.stringify(options), timeLimitMs);
      isDone = job.run(until);
      const { refusal, ...report }: Report<T> = JSON.parse(job.report());
      if (refusal) throw new InputError(refusal.message, refusal.line, refusal.cause);
      if (report.isTimedOut) throw new DOMException("The time limit came first.", "TimeoutError");
      for (const note of report.notes) onNote?.(note);
      for (const answer of report.answers) answers.push(answer);
    }
  } finally {
    job?.free();
  }
  return answers;
}

/**
 * A puzzle object is passed as a line of the command's JSON, from which the reader gets its rules.
 */
function textOf(input: string | Puzzle): string {
  if (typeof input === "string") return input;
  if (typeof input?.puzzle !== "string")
    throw new InputError(
      "the input must be a string or one puzzle from read or generate, not an array or a promise",
    );
  const { puzzle, box, regions, rules = [], cages, limits, unapplied_rules } = input;
  return JSON.stringify({ puzzle, box, regions, rules, cages, limits, unapplied_rules });
}
