import { computed, type ReadonlySignal } from "@preact/signals";
import type { Scan } from "../../engine/picture/types";
import type { Board } from "../../game/board";
import type { Drafts } from "../../game/drafts";

type Reason = Scan["doubts"][number]["reason"];

export interface Doubt {
  cell: number;
  reason: Reason;
  /** The clue as it was read. It is null for a blank, as JSON has no undefined. */
  symbol: number | null;
  isConfirmed: boolean;
}

/**
 * The cells of the board's game that its picture left in doubt. They outlast a reload, though the
 * picture does not.
 */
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
    this.set(doubts.map((doubt) => this.doubtAbout(doubt)));
  }

  /** A repair is a guess, so its cells must be compared with the picture too. */
  add(cells: number[]): void {
    const added = cells.map((cell) => this.doubtAbout({ cell, reason: "changed" }));
    const isReplaced = (old: Doubt): boolean =>
      added.some(({ cell, symbol }) => cell === old.cell && symbol === old.symbol);
    const kept = this.all.value.filter((old) => !isReplaced(old));
    this.set([...kept, ...added].sort((one, other) => one.cell - other.cell));
  }

  /** Whether the cell was ever in doubt. */
  has(cell: number | undefined): boolean {
    return this.all.value.some((doubt) => doubt.cell === cell);
  }

  /** Affects only doubts whose cell still holds the clue that was doubted. */
  setConfirmed(cells: number[], isConfirmed: boolean): void {
    const isMeant = ({ cell, symbol }: Doubt): boolean =>
      cells.includes(cell) && symbol === this.clueIn(cell);
    this.set(this.all.value.map((doubt) => (isMeant(doubt) ? { ...doubt, isConfirmed } : doubt)));
  }

  /** The nearest open one in that direction, going round the board's end. */
  nextTo(cell: number | undefined, direction: 1 | -1): number | undefined {
    const cells = direction > 0 ? this.cells.value : this.cells.value.toReversed();
    return cells.find((other) => cell !== undefined && (other - cell) * direction > 0) ?? cells[0];
  }

  private doubtAbout({ cell, reason }: Scan["doubts"][number]): Doubt {
    return { cell, reason, symbol: this.clueIn(cell), isConfirmed: false };
  }

  private clueIn(cell: number): number | null {
    const { kind, symbol } = this.board.view.value.cells[cell] ?? {};
    return kind === "clue" ? (symbol ?? null) : null;
  }

  private set(doubts: Doubt[]): void {
    this.draft.value.value = doubts.length > 0 ? doubts : undefined;
  }
}
