import { type Signal, signal } from "@preact/signals";
import { type Grid, readPuzzles } from "../generated/hexadoku";
import type { Board } from "./board";
import type { Notices } from "./notices";

/** Puzzles that come from outside the board. */
export class Opening {
  readonly dialogIsOpen: Signal<boolean> = signal(false);

  constructor(
    private readonly board: Board,
    private readonly notices: Notices,
  ) {}

  open(puzzle: Grid): void {
    this.board.play({ kind: "open", puzzle });
    this.dialogIsOpen.value = false;
  }

  /** Opens the text's puzzle, or returns why it cannot. */
  tryText(text: string): string | undefined {
    const reading = readPuzzles(text);
    if (reading.kind === "refused") return reading.message;
    const [first, ...others] = reading.puzzles;
    if (first === undefined) return "there is no puzzle in it";
    this.open(first);
    if (others.length > 0) {
      this.notices.show({
        tone: "plain",
        headline: `Opened the first of ${others.length + 1} puzzles`,
      });
    }
    return undefined;
  }

  openText(text: string, source: "link" | "paste"): void {
    const refusal = this.tryText(text);
    if (refusal === undefined) return;
    this.notices.show({
      tone: "bad",
      headline: `That ${source} could not be read`,
      detail: `The board is unchanged, because ${refusal}.`,
    });
  }
}
