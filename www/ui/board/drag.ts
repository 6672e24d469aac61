/** A place in a square of cells, where one unit is one cell. */
export interface Point {
  x: number;
  y: number;
}

/** A drag takes in a cell only this near its middle, so that a diagonal takes no other. */
const REACH = 0.42;
const STRIDE = 0.1;

/** Where the pointer is in an element that is `across` cells wide. */
export function pointIn(element: Element, event: MouseEvent, across: number): Point {
  const { left, top, width } = element.getBoundingClientRect();
  const cell = width / across;
  return { x: (event.clientX - left) / cell, y: (event.clientY - top) / cell };
}

/**
 * The cells on the straight way between two points, in order and numbered row by row. A quick drag
 * reports only a few points, far apart.
 */
export function cellsBetween(from: Point, to: Point, across: number, down: number): number[] {
  const strides = Math.max(1, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STRIDE));
  const cells = new Set<number>();
  for (let stride = 0; stride <= strides; stride++) {
    const x = from.x + ((to.x - from.x) * stride) / strides;
    const y = from.y + ((to.y - from.y) * stride) / strides;
    const [col, row] = [Math.floor(x), Math.floor(y)];
    const isInside = col >= 0 && col < across && row >= 0 && row < down;
    if (isInside && Math.hypot(x - col - 0.5, y - row - 0.5) < REACH) cells.add(row * across + col);
  }
  return [...cells];
}
