import { computed, type ReadonlySignal } from "@preact/signals";
import type { Cursor } from "../../game/cursor";
import { Pen, type PenNeeds } from "../../game/pen";
import type { Doubts } from "./doubts";

/** Writes clues, whichever mode the game is in. */
export class CluePen extends Pen {
  override readonly writesClues: ReadonlySignal<boolean> = computed(() => true);
}

/** One key settles a cell that is in doubt, and goes to the next. In any other cell it stays put. */
export class MendingPen extends CluePen {
  private readonly cursor: Cursor;
  /** A key that is not in the alphabet runs on too, but has written nothing. */
  private hasWritten = false;

  constructor(
    needs: PenNeeds,
    private readonly doubts: Doubts,
  ) {
    super(needs);
    this.cursor = needs.cursor;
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
    super.erase();
    this.settle();
  }

  /** Skipping leaves the doubt open. */
  override moveOn(by: "writing" | "skipping"): void {
    if (this.doubts.cells.value.length === 0) super.moveOn(by);
    else if (by === "skipping") this.step(1);
  }

  /** Enter confirms. */
  override nextRow(): void {
    const open = this.doubts.cells.value;
    if (open.length === 0) super.nextRow();
    else if (open.includes(this.cursor.cell.value ?? -1)) this.settle();
    else this.step(1);
  }

  /** Goes to the nearest open doubt in that direction, or if there is none to the nearest cell. */
  step(direction: 1 | -1): void {
    const { cursor, doubts } = this;
    cursor.select(doubts.nextTo(cursor.cell.value, direction) ?? cursor.here() + direction);
  }

  /** Takes the selected cells to be right as they now stand. */
  settle(): void {
    const { cursor, doubts } = this;
    if (!doubts.has(cursor.cell.value)) return;
    doubts.confirm(cursor.cells.value);
    if (doubts.cells.value.length > 0) this.step(1);
    else cursor.clear();
  }
}
