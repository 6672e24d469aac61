/** The text or an option cannot be used. The next call is not affected. */
export class InputError extends Error {
  override readonly name = "InputError";
  /** The line at fault, counted from 1, or `null` if no line is to blame. */
  readonly line: number | null;
  /** The message without its line, such as `has 15 cells, not 16`. */
  readonly cause: string;

  constructor(message: string, line: number | null = null, cause: string = message) {
    super(message);
    this.line = line;
    this.cause = cause;
  }
}
