import { computed, type ReadonlySignal } from "@preact/signals";
import type { Scan } from "../../engine/picture/types";
import type { Board } from "../../game/board";
import type { Drafts } from "../../game/drafts";

export type Reason = Scan["doubts"][number]["reason"];

export interface Doubt {
  cell: number;
  reason: Reason;
  /** The clue as it was read. It is null for a blank, as JSON has no undefined. */
  symbol: number | null;
  isConfirmed: boolean;
}

/** The cells of the board's game that its picture left in doubt. Unlike it, they outlast a reload. */
export class Doubts {
  private readonly draft = computed(() =>
    this.drafts.named<Doubt[]>(`doubts:${this.board.kept.value.key.value}`),
  );
  private readonly all = computed(() => this.draft.value.value ?? []);
  /** Those that are neither confirmed nor mended, in row order. Undoing a mend opens one again. */
  readonly open: ReadonlySignal<Doubt[]> = computed(() =>
    this.all.value.filter(
      ({ cell, isConfirmed, symbol }) => !isConfirmed && symbol === this.clueIn(cell),
    ),
  );
  readonly cells: ReadonlySignal<number[]> = computed(() =>
    this.open.value.map(({ cell }) => cell),
  );

  constructor(
    private readonly board: Board,
    private readonly drafts: Drafts,
  ) {}

  /** Replaces them, for a reading that has just come on the board. */
  raise(doubts: Scan["doubts"]): void {
    this.set(
      doubts.map((doubt) => ({ ...doubt, symbol: this.clueIn(doubt.cell), isConfirmed: false })),
    );
  }

  /** Whether the cell was ever in doubt. */
  has(cell: number | undefined): boolean {
    return this.all.value.some((doubt) => doubt.cell === cell);
  }

  confirm(cells: number[]): void {
    const confirmed = this.open.value.filter(({ cell }) => cells.includes(cell));
    this.set(
      this.all.value.map((doubt) =>
        confirmed.includes(doubt) ? { ...doubt, isConfirmed: true } : doubt,
      ),
    );
  }

  /** The nearest open one in that direction, going round the board's end. */
  nextTo(cell: number | undefined, direction: 1 | -1): number | undefined {
    const cells = direction > 0 ? this.cells.value : this.cells.value.toReversed();
    return cells.find((other) => cell !== undefined && (other - cell) * direction > 0) ?? cells[0];
  }

  private clueIn(cell: number): number | null {
    const { kind, symbol } = this.board.view.value.cells[cell] ?? {};
    return kind === "clue" ? (symbol ?? null) : null;
  }

  private set(doubts: Doubt[]): void {
    this.draft.value.value = doubts.length > 0 ? doubts : undefined;
  }
}
