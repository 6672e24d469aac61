// The options that the JavaScript side deals with. All others go to the engine.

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
