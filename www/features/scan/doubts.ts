import { computed, type ReadonlySignal } from "@preact/signals";
import type { Scan } from "../../engine/scanning/types";
import type { Doubt } from "../../engine/wasm";
import type { Board } from "../../game/board";
import type { Library } from "../../game/library/library";

const NONE: Doubt[] = [];

interface Needs {
  board: Board;
  library: Library;
}

/**
 * The cells of the board's game that its picture left in doubt. They are saved with the game,
 * though the picture is not.
 */
export class Doubts {
  private readonly all = computed(() => this.needs.board.kept.value.about.value.doubts ?? NONE);
  /** Those that are neither confirmed nor mended, in row order. Undoing a mend opens one again. */
  readonly open: ReadonlySignal<Doubt[]> = computed(() =>
    this.all.value.filter(
      ({ cell, isConfirmed, symbol }) => !isConfirmed && symbol === this.clueIn(cell),
    ),
  );
  readonly cells: ReadonlySignal<number[]> = computed(() =>
    this.open.value.map(({ cell }) => cell),
  );

  constructor(private readonly needs: Needs) {}

  /** Replaces them, for a reading that has just come on the board. What was confirmed stays so. */
  raise(doubts: Scan["doubts"]): void {
    const confirmed = this.all.value.filter(({ isConfirmed }) => isConfirmed);
    const raised = doubts.map((doubt) => this.doubtAbout(doubt));
    this.set(raised.map((doubt) => confirmed.find((old) => areAlike(old, doubt)) ?? doubt));
  }

  /** A repair is a guess, so its cells must be compared with the picture too. */
  add(cells: number[]): void {
    const added = cells.map((cell) => this.doubtAbout({ cell, reason: "changed" }));
    const kept = this.all.value.filter((old) => !added.some((doubt) => areAlike(old, doubt)));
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

  private clueIn(cell: number): number | undefined {
    const { kind, symbol } = this.needs.board.view.value.cells[cell] ?? {};
    return kind === "clue" ? symbol : undefined;
  }

  private set(doubts: Doubt[]): void {
    const { board, library } = this.needs;
    library.describe(board.kept.value, { doubts: doubts.length > 0 ? doubts : undefined });
  }
}

function areAlike(one: Doubt, other: Doubt): boolean {
  return one.cell === other.cell && one.symbol === other.symbol;
}
