import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { GameView } from "../engine/wasm";
import type { Selection } from "../ui/board/useSelecting";
import type { KeyPress } from "../ui/keyPress";

/** The selected cells. None of this is undone. */
export class Cursor implements Selection {
  private readonly chosen = signal<number[]>([]);
  readonly side: ReadonlySignal<number> = computed(() => this.view.value.side);
  /** A new array after each change. A fresh puzzle has none, and so no highlight. */
  readonly cells: ReadonlySignal<number[]> = computed(() => this.chosen.value);
  /** The latest of them, which has the focus. */
  readonly cell: ReadonlySignal<number | undefined> = computed(() => this.cells.value.at(-1));
  readonly pointed: Signal<number | undefined> = signal();

  constructor(private readonly view: ReadonlySignal<GameView>) {}

  select(cell: number): void {
    this.chosen.value = [Math.max(0, Math.min(cell, this.view.value.cells.length - 1))];
  }

  selectAll(cells: number[]): void {
    this.chosen.value = [...cells];
  }

  add(cell: number): void {
    if (cell !== this.cell.value) this.chosen.value = [...this.without(cell), cell];
  }

  toggle(cell: number): void {
    const others = this.without(cell);
    if (others.length > 0 && others.length < this.cells.value.length) this.chosen.value = others;
    else this.add(cell);
  }

  point(cell: number | undefined): void {
    this.pointed.value = cell;
  }

  clear(): void {
    this.chosen.value = [];
  }

  /** Leaves only the latest cell selected. */
  collapse(): void {
    this.chosen.value = this.cells.value.slice(-1);
  }

  /** Moves by rows and columns, and stops at the edge. The cells on the way can be kept selected. */
  move(rows: number, cols: number, selects = false): void {
    const side = this.side.value;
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

  keyAction({ key, isCommand, isShifted }: KeyPress): (() => void) | undefined {
    const far = this.side.value;
    const moves: Record<string, [number, number]> = isCommand
      ? { Home: [-far, -far], End: [far, far] }
      : {
          ArrowUp: [-1, 0],
          ArrowDown: [1, 0],
          ArrowLeft: [0, -1],
          ArrowRight: [0, 1],
          PageUp: [-far, 0],
          PageDown: [far, 0],
          Home: [0, -far],
          End: [0, far],
        };
    const move = moves[key];
    if (!move) return undefined;
    if (this.cell.value === undefined) return () => this.select(0);
    return () => this.move(...move, isShifted && !isCommand);
  }

  private without(cell: number): number[] {
    return this.cells.value.filter((other) => other !== cell);
  }
}
