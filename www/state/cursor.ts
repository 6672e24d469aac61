import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Board } from "./board";

/** The selected cells. None of this is undone. */
export class Cursor {
  private readonly chosen = signal<number[]>([]);
  /** In the order in which they were selected. A fresh puzzle has none, and so no highlight. */
  readonly cells: ReadonlySignal<number[]> = computed(() =>
    this.chosen.value.filter((cell) => cell <= this.lastCell()),
  );
  /** The latest of them, which has the focus. */
  readonly cell: ReadonlySignal<number | undefined> = computed(() => this.cells.value.at(-1));

  constructor(private readonly board: Board) {
    effect(() => {
      void board.kept.value;
      this.chosen.value = [];
    });
  }

  select(cell: number): void {
    this.chosen.value = [Math.max(0, Math.min(cell, this.lastCell()))];
  }

  add(cell: number): void {
    if (cell !== this.cell.value) this.chosen.value = [...this.without(cell), cell];
  }

  toggle(cell: number): void {
    const others = this.without(cell);
    if (others.length > 0 && others.length < this.cells.value.length) this.chosen.value = others;
    else this.add(cell);
  }

  /** Moves by rows and columns, and stops at the edge. The cells on the way can be kept selected. */
  move(rows: number, cols: number, selects = false): void {
    const side = this.board.side.value;
    const within = (line: number): number => Math.max(0, Math.min(line, side - 1));
    let [row, col] = [Math.floor(this.here() / side), this.here() % side];
    const [lastRow, lastCol] = [within(row + rows), within(col + cols)];
    if (!selects) this.select(lastRow * side + lastCol);
    while (selects && (row !== lastRow || col !== lastCol)) {
      [row, col] = [row + Math.sign(lastRow - row), col + Math.sign(lastCol - col)];
      this.add(row * side + col);
    }
  }

  here(): number {
    return this.cell.value ?? 0;
  }

  private without(cell: number): number[] {
    return this.cells.value.filter((other) => other !== cell);
  }

  private lastCell(): number {
    return this.board.side.value ** 2 - 1;
  }
}
