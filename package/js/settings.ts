// The options that the JavaScript side deals with. All others go to the engine.

import { InputError } from "./error.js";

/** What every function takes, to stop long work. */
export interface Stopping {
  /** Aborting it rejects the call with the signal's reason. */
  signal?: AbortSignal | undefined;
  /**
   * A time limit in milliseconds. When it is reached, the call gives a result that says it is
   * unfinished. If its result has no way to say so, it rejects with a `TimeoutError`.
   */
  timeLimitMs?: number | undefined;
}

export interface Noting {
  /** Called with each note on how the text was read, such as that a line was passed over. */
  onNote?: ((note: string) => void) | undefined;
}

export type Settings = Stopping & Noting;

/** Parts a call's options into these and the engine's, which are given as JSON would have them. */
export function split<T extends Settings>(options: T): [Settings, Omit<T, keyof Settings>] {
  if (typeof options !== "object" || !options)
    throw new InputError("the options must be an object");
  const { signal, timeLimitMs, onNote, ...own } = options;
  if (signal && !signal.throwIfAborted)
    throw new InputError("the option signal must be an AbortSignal, such as a controller's signal");
  if (timeLimitMs !== undefined && !(timeLimitMs >= 0))
    throw new InputError("the option timeLimitMs must be 0 or more");
  return [{ signal, timeLimitMs, onNote }, JSON.parse(JSON.stringify(own))];
}
