import { batch, type Signal, signal } from "@preact/signals";
import {
  type Alphabet,
  maxBytes,
  type Puzzle,
  type Refusal,
  readPuzzles,
  withRules,
} from "../generated/hexadoku";
import { textOf } from "../platform/files";
import type { Board } from "./board";
import type { Collection } from "./collection";
import { importGames, isBackup } from "./library/backup";
import type { Library } from "./library/library";
import type { Notices } from "./notices";
import type { Switching } from "./switching";
import { variantOf } from "./wording";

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
    private readonly switching: Switching,
    private readonly library: Library,
    private readonly collection: Collection,
    private readonly notices: Notices,
  ) {}

  /** Opens the first puzzle and lists any others. A refused text becomes the draft, and gives `false`. */
  openText(source: Source): boolean {
    const { text, origin, alphabet } = source;
    if (text.length > maxBytes()) return this.refuseSize(origin);
    if (isBackup(text)) {
      this.notices.show(importGames(this.library, text));
      return true;
    }
    const result = readPuzzles(text, alphabet);
    return batch(() => {
      if (result.kind === "refused") {
        this.draft.value = { ...source, refusal: result.refusal };
        return this.refuse(origin, result.refusal.message);
      }
      const puzzles = origin === "link" ? result.puzzles : this.underChosenRules(result.puzzles);
      if (puzzles.length > 1) this.collection.replace(puzzles);
      if (puzzles[0]) this.open(puzzles[0], { text, origin, alphabet });
      this.draft.value = undefined;
      return true;
    });
  }

  async openFile(file: File): Promise<boolean> {
    if (file.size > maxBytes()) return this.refuseSize("file");
    const text = await textOf(file).catch(() => undefined);
    if (text === undefined) return this.refuse("file", "the browser could not load it");
    return this.openText({ text, origin: "file" });
  }

  open(puzzle: Puzzle, source = this.latest.value?.source): void {
    this.switching.open(puzzle.grid, puzzle.alphabet);
    // A link resumes a game as it was left, but text is shown as it was written.
    if (source?.origin !== "link") this.board.setAlphabet(puzzle.alphabet);
    this.latest.value = source && { puzzle, source };
  }

  refuse(origin: Source["origin"], cause: string): false {
    this.notices.show({
      tone: "bad",
      headline: `That ${origin} could not be read`,
      detail: `The board is unchanged: ${cause.charAt(0).toLowerCase()}${cause.slice(1).replace(/\.$/, "")}.`,
    });
    return false;
  }

  /** Text says nothing of rules, so it takes those that were chosen for an empty board. */
  private underChosenRules(puzzles: Puzzle[]): Puzzle[] {
    const view = this.board.view.value;
    if (this.board.clueCount.value > 0 || variantOf(view) === "classic") return puzzles;
    return puzzles.map((puzzle) =>
      puzzle.side === view.side
        ? { ...puzzle, grid: withRules(puzzle.grid, view.rules, view.regions) }
        : puzzle,
    );
  }

  private refuseSize(origin: Source["origin"]): false {
    return this.refuse(origin, `the limit is ${maxBytes() / 2 ** 20} MiB`);
  }
}
