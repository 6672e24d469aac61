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

/** The box, row or column of a cell. */
export interface Area {
  kind: Magnified;
  cell: number;
}

const WHOLE: Framing = { scale: 1, x: 0, y: 0 };
const FEWEST_CELLS_ACROSS = 4;

export function clamped(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

/** How far the board is enlarged within its window, which part of it shows, and what is magnified. */
export class Zoom {
  private readonly chosen = signal(WHOLE);
  readonly framing: ReadonlySignal<Framing> = computed(() =>
    this.isAllowed() ? this.chosen.value : WHOLE,
  );
  readonly isIn: ReadonlySignal<boolean> = computed(() => this.framing.value.scale > 1);
  /** The scale at which a pinch began. Until it ends the board is stretched, which is quicker. */
  readonly pinchedFrom: Signal<number | undefined> = signal();
  /** The player's choice. */
  readonly magnified: Signal<Magnified> = signal("box");
  /** What the magnifier shows for now instead, such as the row that a hint says to look at. */
  readonly detour: Signal<Area | undefined> = signal();

  constructor(
    private readonly side: () => number,
    private readonly isAllowed: () => boolean,
  ) {}

  get most(): number {
    return this.side() / FEWEST_CELLS_ACROSS;
  }

  /** What the magnifier shows while this cell is selected. */
  areaAt(cell = 0): Area {
    return this.detour.value ?? { kind: this.magnified.value, cell };
  }

  /** Makes the player's choice. With a cell, it shows that cell's area until the selection moves. */
  magnify(kind: Magnified, cell?: number): void {
    // A new choice ends any detour, so it comes first.
    this.magnified.value = kind;
    this.detour.value = cell === undefined ? undefined : { kind, cell };
  }

  /** The row or column at this share of the window's height or width. */
  lineAt(kind: "row" | "column", share: number): number {
    const [side, { scale, x, y }] = [this.side(), this.framing.peek()];
    return clamped(Math.floor((((kind === "row" ? y : x) + share) * side) / scale), 0, side - 1);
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

  /**
   * Slides no further than it takes to show these cells. If they do not all fit, it makes sure of
   * `foremost`, or else of the nearest.
   */
  reveal(cells: number[], foremost = this.nearest(cells)): void {
    const [side, { scale, x, y }] = [this.side(), this.chosen.peek()];
    if (scale === 1 || foremost === undefined) return;
    const onto = (from: number, lines: number[]): number => {
      const start = (Math.min(...lines) * scale) / side;
      const end = ((Math.max(...lines) + 1) * scale) / side - 1;
      return clamped(from, Math.min(start, end), Math.max(start, end));
    };
    const slide = (from: number, lineOf: (cell: number) => number): number =>
      onto(onto(from, [foremost, ...cells].map(lineOf)), [lineOf(foremost)]);
    this.frame(
      scale,
      slide(x, (cell) => cell % side),
      slide(y, (cell) => Math.floor(cell / side)),
    );
  }

  reset(): void {
    this.chosen.value = WHOLE;
  }

  /** The cell that is nearest to the middle of the window. */
  private nearest(cells: number[]): number | undefined {
    const [side, { scale, x, y }] = [this.side(), this.chosen.peek()];
    const offset = (line: number, slid: number): number =>
      ((line + 0.5) * scale) / side - slid - 0.5;
    const distance = (cell: number): number =>
      Math.hypot(offset(cell % side, x), offset(Math.floor(cell / side), y));
    return cells.toSorted((one, other) => distance(one) - distance(other))[0];
  }

  private frame(scale: number, x: number, y: number): void {
    if (this.isAllowed())
      this.chosen.value = { scale, x: clamped(x, 0, scale - 1), y: clamped(y, 0, scale - 1) };
  }
}
