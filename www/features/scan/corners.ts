import type { Corners } from "../../engine/scanning/types";

export type Point = Corners[number];
export type Size = { width: number; height: number };

/** A grid's corner may be just cut off, so it can go outside the picture by this share of it. */
const MARGIN = 0.05;

/** The square that the picture is shown in the middle of, in the picture's pixels. */
export function surround({ width, height }: Size): { left: number; top: number; side: number } {
  const side = Math.max(width, height) * (1 + 2 * MARGIN);
  return { left: (width - side) / 2, top: (height - side) / 2, side };
}

/** Somewhere to drag them from, where no grid was found. */
export function startingCorners({ width, height }: Size): Corners {
  const [x, y, reach] = [width / 2, height / 2, 0.4 * Math.min(width, height)];
  return [
    [x - reach, y - reach],
    [x + reach, y - reach],
    [x + reach, y + reach],
    [x - reach, y + reach],
  ];
}

export function withCorner(corners: Corners, index: number, [x, y]: Point, size: Size): Corners {
  const margin = MARGIN * Math.max(size.width, size.height);
  const within = (at: number, end: number): number => Math.max(-margin, Math.min(at, end + margin));
  return corners.with(index, [within(x, size.width), within(y, size.height)]) as Corners;
}

export function middleOf(corners: Corners): Point {
  const mean = (axis: 0 | 1): number => corners.reduce((sum, each) => sum + each[axis], 0) / 4;
  return [mean(0), mean(1)];
}

/** Where a point of the straightened grid is in the picture. The grid runs from 0 to 1 each way. */
export function inPerspective(corners: Corners): (point: Point) => Point {
  const [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = corners;
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const tiltAcross = (skewX * (y3 - y2) - skewY * (x3 - x2)) / area;
  const tiltDown = (skewY * (x1 - x2) - skewX * (y1 - y2)) / area;
  return ([across, down]) => {
    const [first, second, last] = [
      1 - across - down,
      across * (1 + tiltAcross),
      down * (1 + tiltDown),
    ];
    const depth = first + second + last;
    return [
      (first * x0 + second * x1 + last * x3) / depth,
      (first * y0 + second * y1 + last * y3) / depth,
    ];
  };
}

/** The same corners clockwise, so that one which was dragged past another makes no bow tie. */
export function untangled(corners: Corners): Corners {
  const [x, y] = middleOf(corners);
  const angle = (corner: Point): number => Math.atan2(corner[1] - y, corner[0] - x);
  return corners.toSorted((one, other) => angle(one) - angle(other)) as Corners;
}

export function areSame(one: Corners | undefined, other: Corners | undefined): boolean {
  return String(one) === String(other);
}

/** Whether each corner of one is within half a cell of a corner of the other. */
export function areNear(
  one: Corners | undefined,
  other: Corners | undefined,
  side: number,
): boolean {
  if (!one || !other) return false;
  const reach = distance(one[0], one[1]) / side / 2;
  return one.every((corner) => other.some((each) => distance(corner, each) < reach));
}

function distance([x, y]: Point, [toX, toY]: Point): number {
  return Math.hypot(toX - x, toY - y);
}

/** Whether each outline has its middle near the other's. Two grids on one page never have. */
export function areOfOneGrid(one: Corners | undefined, other: Corners | undefined): boolean {
  if (!one || !other) return false;
  const reach = (corners: Corners): number =>
    Math.min(...corners.map((corner) => distance(corner, middleOf(corners))));
  return distance(middleOf(one), middleOf(other)) < Math.min(reach(one), reach(other)) / 2;
}
