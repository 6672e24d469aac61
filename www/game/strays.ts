import { computed, type ReadonlySignal } from "@preact/signals";
import type { Board } from "./board";
import type { Drafts } from "./drafts";

export interface Stray {
  cell: number;
  key: string;
  /** How many moves had been made when it was typed. */
  move: number;
}

/**
 * Letters and digits that were typed as clues, but are not in the alphabet. Each holds its cell, so
 * that later clues do not shift, until it is erased or another alphabet is chosen.
 */
export class Strays {
  private readonly draft = computed(() =>
    this.drafts.named<Stray[]>(`strays:${this.board.kept.value.key.value}`),
  );
  /** The latest comes last. */
  readonly all: ReadonlySignal<Stray[]> = computed(() => this.draft.value.value ?? []);
  /**
   * The strays to draw. A zero is shown as a blank, unless the alphabet changes to one that has it.
   */
  readonly shown: ReadonlySignal<Stray[]> = computed(() =>
    this.all.value.filter(({ key }) => key !== "0"),
  );

  constructor(
    private readonly board: Board,
    private readonly drafts: Drafts,
  ) {}

  add(cells: number[], key: string): void {
    const move = this.board.view.value.movesMade;
    this.remove(cells);
    this.set([...this.all.value, ...cells.map((cell) => ({ cell, key, move }))]);
  }

  remove(cells: number[]): void {
    this.set(this.all.value.filter(({ cell }) => !cells.includes(cell)));
  }

  clear(): void {
    this.set([]);
  }

  /** The latest on show, if no move has been made since. */
  undoable(): Stray | undefined {
    const latest = this.shown.value.at(-1);
    return latest && latest.move >= this.board.view.value.movesMade ? latest : undefined;
  }

  private set(strays: Stray[]): void {
    this.draft.value.value = strays.length > 0 ? strays : undefined;
  }
}
