import { expect, test } from "vitest";
import { cellsBetween } from "./drag";

test.each([
  ["a row", [0.5, 0.5], [3.5, 0.5], [0, 1, 2, 3]],
  ["a column, upwards", [1.6, 3.5], [1.4, 1.5], [13, 9, 5]],
  ["a diagonal, and nothing beside it", [0.5, 0.6], [3.5, 3.4], [0, 5, 10, 15]],
  ["off the edge, without wrapping", [2.5, 1.5], [9, 1.5], [6, 7]],
])("a drag along %s", (_, [x, y], [toX, toY], cells) => {
  expect(cellsBetween({ x, y }, { x: toX, y: toY }, 4, 4)).toEqual(cells);
});
