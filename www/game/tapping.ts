import type { Clock } from "../platform/clock";
import type { Board } from "./board";
import type { Brush } from "./brush";
import type { Cursor } from "./cursor";
import type { Pen } from "./pen";

const DOUBLE_TAP_MILLIS = 400;

interface Needs {
  board: Board;
  brush: Brush;
  clock: Clock;
  cursor: Cursor;
  pen: Pen;
}

/**
 * Writes by tap or drag in Play: the held symbol or colour, or at a double tap the cell's only
 * centre mark.
 */
export class Tapping {
  /** The last tap, with the board as it left it. */
  private last: { cell: number; time: number; view: unknown; hasWritten: boolean } | undefined;

  constructor(private readonly needs: Needs) {}

  endStroke(): void {
    const { board, brush, clock, cursor, pen } = this.needs;
    const [cell, isTap, last] = [cursor.here(), cursor.cells.value.length === 1, this.last];
    const isSecond =
      isTap &&
      last?.cell === cell &&
      last.view === board.view.value &&
      clock.now() - last.time < DOUBLE_TAP_MILLIS;
    const before = board.view.value;
    // A second tap would take back what the first wrote.
    if (!isSecond) this.apply(isTap);
    else if (!last.hasWritten && brush.symbol.value === undefined) pen.fillLoneMarks();
    const view = board.view.value;
    this.last = isTap ? { cell, time: clock.now(), view, hasWritten: view !== before } : undefined;
  }

  private apply(isTap: boolean): void {
    const { board, brush, cursor, pen } = this.needs;
    if (!brush.isSymbolFirst.value) return;
    const [symbol, colour] = [brush.symbol.value, brush.colour.value];
    if (symbol === undefined) {
      if (colour && !pen.coloursMarks.value) pen.paint(colour);
      return;
    }
    const { kind, symbol: held } = board.view.value.cells[cursor.here()] ?? {};
    // A slip of the finger neither overwrites an entry, nor fills a row with one symbol.
    if (isTap ? kind === "blank" : pen.isPencil.value) pen.write(symbol);
    else if (isTap && kind === "entry" && held === symbol && !pen.isPencil.value) pen.erase();
  }
}
