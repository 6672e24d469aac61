import { type Signal, signal } from "@preact/signals";
import { Cursor } from "../../game/cursor";

/** A cursor that also keeps the way that a drag has taken, which may cross itself. */
export class Tracer extends Cursor {
  readonly trace: Signal<number[]> = signal([]);

  override select(cell: number): void {
    super.select(cell);
    this.trace.value = this.cells.value;
  }

  /** A step back takes back the step before, so that a finger may overshoot. */
  override add(cell: number): void {
    const trace = this.trace.value;
    if (cell === trace.at(-1)) return;
    this.trace.value = cell === trace.at(-2) ? trace.slice(0, -1) : [...trace, cell];
    this.selectAll([...new Set(this.trace.value.toReversed())].reverse());
  }

  override toggle(cell: number): void {
    super.toggle(cell);
    this.trace.value = this.cells.value;
  }

  override collapse(): void {
    super.collapse();
    this.trace.value = this.cells.value;
  }
}
