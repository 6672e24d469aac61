// The options that the JavaScript side deals with. All others go to the engine.

import { InputError } from "./error.js";
import { CATALOGUES, type Language } from "./generated/catalogues.js";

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

export interface Speaking {
  /** The language of hints, notes and refusals. The default is English. */
  language?: Language | undefined;
}

export type Settings = Stopping & Noting & Speaking;

/** Parts a call's options into these and the engine's, which are given as JSON would have them. */
export function split<T extends Settings>(options: T): [Settings, Omit<T, keyof Settings>] {
  if (typeof options !== "object" || !options)
    throw new InputError("the options must be an object");
  const { signal, timeLimitMs, onNote, language, ...own } = options;
  if (signal && !signal.throwIfAborted)
    throw new InputError("the option signal must be an AbortSignal, such as a controller's signal");
  if (timeLimitMs !== undefined && !(timeLimitMs >= 0))
    throw new InputError("the option timeLimitMs must be 0 or more");
  if (language !== undefined && !Object.hasOwn(CATALOGUES, language))
    throw new InputError(
      `the option language must be one of ${Object.keys(CATALOGUES).join(", ")}`,
    );
  return [{ signal, timeLimitMs, onNote, language }, JSON.parse(JSON.stringify(own))];
}
