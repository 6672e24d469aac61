// The reader gives a grid's corners as they lie in the picture, even if it turned the grid to read it.

import type { Corners } from "../../engine/scanning/types";
import { inPerspective, type Point } from "./corners";

/** Along a side. The patches are large, so that bent paper hardly changes their shades. */
const [PATCHES, SAMPLES] = [7, 252];
/** The right turn differs from the straightened picture by less than this share of any other. */
const CLEAR_LEAD = 0.7;

/** The corners from the straightened grid's top left, or undefined if its turn cannot be told. */
export function upright(
  corners: Corners,
  whole: ImageData,
  straightened: ImageData,
): Corners | undefined {
  const wanted = shades(straightened, ([x, y]) => [
    x * straightened.width,
    y * straightened.height,
  ]);
  const [best, next] = corners
    .map((_, turn) => {
      const turned = [...corners.slice(turn), ...corners.slice(0, turn)] as Corners;
      const gaps = shades(whole, inPerspective(turned)).map(
        (shade, at) => shade - (wanted[at] ?? 0),
      );
      return { turned, gap: Math.hypot(...gaps) };
    })
    .sort((one, other) => one.gap - other.gap);
  return best && next && best.gap < CLEAR_LEAD * next.gap ? best.turned : undefined;
}

/** How much green each patch of the grid has. */
function shades({ data, width }: ImageData, place: (point: Point) => Point): number[] {
  const sums = new Array<number>(PATCHES ** 2).fill(0);
  for (let row = 0.5; row < SAMPLES; row++)
    for (let col = 0.5; col < SAMPLES; col++) {
      const [across, down] = [col / SAMPLES, row / SAMPLES];
      const [x, y] = place([across, down]);
      const patch = Math.floor(down * PATCHES) * PATCHES + Math.floor(across * PATCHES);
      sums[patch] =
        (sums[patch] ?? 0) + (data[4 * (Math.floor(y) * width + Math.floor(x)) + 1] ?? 0);
    }
  return sums;
}
