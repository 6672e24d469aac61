import { signal } from "@preact/signals";
import { Pen, type PenNeeds } from "../../game/pen";
import type { Clock } from "../../platform/clock";
import type { Doubts } from "./doubts";

/** Nobody reads the next cell in less time than this. */
const DOUBLE_TAP_MILLIS = 400;

/** One key settles a cell that is in doubt, and goes to the next. In any other cell it stays put. */
export class MendingPen extends Pen {
  /** The last key that moved the cursor on, with the selection after it. */
  private last: { stroke: number | "erase"; cells: number[]; time: number } | undefined;
  /** A stray key also calls `runOn`, but must not settle the cell. */
  private hasWritten = false;
  /**
   * Confirmations are not in the game's history. Each has the number of moves before it, so that
   * Undo takes both kinds back in order.
   */
  private readonly confirmations = signal<{ cells: number[]; movesMade: number }[]>([]);

  constructor(
    protected override readonly needs: PenNeeds & { clock: Clock },
    private readonly doubts: Doubts,
  ) {
    super(needs);
  }

  override type(symbol: number): void {
    this.once(symbol, () => super.type(symbol));
  }

  override write(symbol: number): boolean {
    this.hasWritten = true;
    return super.write(symbol);
  }

  override writeStray(key: string): void {
    this.hasWritten = false;
    super.writeStray(key);
  }

  override runOn(): void {
    if (this.hasWritten) this.settle();
  }

  override erase(): void {
    this.once("erase", () => {
      super.erase();
      this.settle();
    });
  }

  protected override hasUndo(): boolean {
    return super.hasUndo() || this.confirmations.value.length > 0;
  }

  /** It goes back to the cell that is in doubt again. */
  override undo(): void {
    const { board, cursor } = this.needs;
    const { confirmations, doubts } = this;
    const [last, before] = [confirmations.value.at(-1), doubts.cells.value];
    if (last && last.movesMade >= board.view.value.movesMade) {
      confirmations.value = confirmations.value.slice(0, -1);
      doubts.setConfirmed(last.cells, false);
    } else super.undo();
    const reopened = doubts.cells.value.find((cell) => !before.includes(cell));
    if (reopened !== undefined) cursor.select(reopened);
  }

  /** Skipping leaves the doubt open. */
  override moveOn(by: "writing" | "skipping"): void {
    if (this.doubts.cells.value.length === 0) super.moveOn(by);
    else if (by === "skipping") this.goToNearest(1);
  }

  /** Enter confirms. */
  override nextRow(): void {
    const open = this.doubts.cells.value;
    if (open.length === 0) super.nextRow();
    else if (open.includes(this.needs.cursor.cell.value ?? -1)) this.settle();
    else this.goToNearest(1);
  }

  /** Goes to the nearest open doubt in that direction, or if there is none to the nearest cell. */
  goToNearest(direction: 1 | -1): void {
    const { cursor } = this.needs;
    cursor.select(this.doubts.nextTo(cursor.cell.value, direction) ?? cursor.here() + direction);
  }

  /** Takes the selected cells to be right as they now stand. */
  settle(): void {
    const { board, cursor } = this.needs;
    const { confirmations, doubts } = this;
    if (!doubts.has(cursor.cell.value)) return;
    const cells = doubts.cells.value.filter((cell) => cursor.cells.value.includes(cell));
    const { movesMade } = board.view.value;
    if (cells.length > 0) confirmations.value = [...confirmations.value, { cells, movesMade }];
    doubts.setConfirmed(cells, true);
    if (doubts.cells.value.length > 0) this.goToNearest(1);
    else cursor.clear();
  }

  /** The second half of a double tap would otherwise land in the next cell, and settle it unseen. */
  private once(stroke: number | "erase", action: () => void): void {
    const { clock, cursor } = this.needs;
    const [last, before, time] = [this.last, cursor.cells.value, clock.now()];
    const isRepeat = last?.stroke === stroke && last.cells === before;
    if (isRepeat && time - last.time < DOUBLE_TAP_MILLIS) return;
    action();
    const cells = cursor.cells.value;
    this.last = cells === before ? undefined : { stroke, cells, time };
  }
}
