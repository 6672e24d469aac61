import { batch, type Signal, signal } from "@preact/signals";
import {
  type Alphabet,
  maxBytes,
  type Puzzle,
  type Refusal,
  readPuzzles,
} from "../generated/hexadoku";
import { textOf } from "../platform/files";
import type { Board } from "./board";
import type { Collection } from "./collection";
import type { Notices } from "./notices";

/** Text from outside, and how to read it. */
export interface Source {
  text: string;
  origin: "paste" | "link" | "file" | "text";
  alphabet?: Alphabet | undefined;
}

/** A source that is being mended, or read again in another alphabet. */
export interface Draft extends Source {
  refusal?: Refusal;
}

/** Puzzles that come from outside the board. */
export class Opening {
  /** The puzzle last opened, as it was read. */
  readonly latest: Signal<{ puzzle: Puzzle; source: Source } | undefined> = signal();
  readonly draft: Signal<Draft | undefined> = signal();

  constructor(
    private readonly board: Board,
    private readonly collection: Collection,
    private readonly notices: Notices,
  ) {}

  /** Opens the first puzzle and lists any others. A refused text becomes the draft instead. */
  openText(source: Source): void {
    const { text, origin, alphabet } = source;
    if (this.refuseIfTooLarge(text.length, origin)) return;
    const result = readPuzzles(text, alphabet);
    batch(() => {
      if (result.kind === "refused") {
        this.draft.value = { ...source, refusal: result.refusal };
        this.refuse(origin, result.refusal.message);
        return;
      }
      const { puzzles } = result;
      if (puzzles.length > 1) this.collection.replace(puzzles);
      if (puzzles[0]) this.open(puzzles[0], { text, origin, alphabet });
      this.draft.value = undefined;
    });
  }

  async openFile(file: File): Promise<void> {
    if (this.refuseIfTooLarge(file.size, "file")) return;
    try {
      this.openText({ text: await textOf(file), origin: "file" });
    } catch {
      this.refuse("file", "the browser could not load it");
    }
  }

  open(puzzle: Puzzle, source = this.latest.value?.source): void {
    this.board.play({ kind: "open", puzzle: puzzle.grid, alphabet: puzzle.alphabet });
    this.latest.value = source && { puzzle, source };
  }

  private refuseIfTooLarge(bytes: number, origin: Source["origin"]): boolean {
    const isTooLarge = bytes > maxBytes();
    if (isTooLarge) this.refuse(origin, `the limit is ${maxBytes() / 2 ** 20} MiB`);
    return isTooLarge;
  }

  private refuse(origin: Source["origin"], cause: string): void {
    this.notices.show({
      tone: "bad",
      headline: `That ${origin} could not be read`,
      detail: `The board is unchanged: ${cause}.`,
    });
  }
}
