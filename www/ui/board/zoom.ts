import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";

/** What shows of the board. `x` and `y` are how far it has slid, in widths of its window. */
export interface Framing {
  scale: number;
  x: number;
  y: number;
}

/** What the magnifier can show of the selected cell's surroundings. */
export const MAGNIFIED = ["box", "row", "column"] as const;
export type Magnified = (typeof MAGNIFIED)[number];

const WHOLE: Framing = { scale: 1, x: 0, y: 0 };
const FEWEST_CELLS_ACROSS = 4;

export function clamped(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

/** How far the board is enlarged within its window, and which part of it shows. */
export class Zoom {
  private readonly chosen = signal(WHOLE);
  readonly framing: ReadonlySignal<Framing> = computed(() =>
    this.isAllowed() ? this.chosen.value : WHOLE,
  );
  readonly isIn: ReadonlySignal<boolean> = computed(() => this.framing.value.scale > 1);
  /** The scale at which a pinch began. Until it ends the board is stretched, which is quicker. */
  readonly pinchedFrom: Signal<number | undefined> = signal();
  readonly magnified: Signal<Magnified> = signal("box");

  constructor(
    private readonly side: () => number,
    private readonly isAllowed: () => boolean,
  ) {}

  get most(): number {
    return this.side() / FEWEST_CELLS_ACROSS;
  }

  /** The point that stays still is given in widths of the window. */
  scaleBy(factor: number, aboutX: number, aboutY: number): void {
    const { scale, x, y } = this.chosen.peek();
    const next = clamped(scale * factor, 1, this.most);
    const growth = next / scale;
    this.frame(next, (x + aboutX) * growth - aboutX, (y + aboutY) * growth - aboutY);
  }

  pan(right: number, down: number): void {
    const { scale, x, y } = this.chosen.peek();
    this.frame(scale, x + right, y + down);
  }

  /** Puts the cell near the middle, with the window's corner on a cell's corner. */
  centreOn(cell: number, wanted: number): void {
    const [side, scale] = [this.side(), Math.min(wanted, this.most)];
    const slide = (line: number): number =>
      (Math.round(line + 0.5 - side / scale / 2) * scale) / side;
    this.frame(scale, slide(cell % side), slide(Math.floor(cell / side)));
  }

  /** Doubles the zoom around a cell, or from the largest goes back to the whole board. */
  cycle(cell: number): void {
    const { scale } = this.chosen.peek();
    const isLargest = scale > 1 && scale * 2 > this.most;
    this.centreOn(cell, isLargest ? 1 : scale * 2);
  }

  /** Slides no further than it takes to show all of the cell. */
  reveal(cell: number): void {
    const [side, { scale, x, y }] = [this.side(), this.chosen.peek()];
    const slide = (from: number, line: number): number =>
      clamped(from, ((line + 1) * scale) / side - 1, (line * scale) / side);
    if (scale > 1) this.frame(scale, slide(x, cell % side), slide(y, Math.floor(cell / side)));
  }

  reset(): void {
    this.chosen.value = WHOLE;
  }

  private frame(scale: number, x: number, y: number): void {
    if (this.isAllowed())
      this.chosen.value = { scale, x: clamped(x, 0, scale - 1), y: clamped(y, 0, scale - 1) };
  }
}
