import { expect, test } from "vitest";
import { fold } from "./area";

/** A 6×6 whose boxes are three wide and two high. */
const cells = Array.from({ length: 36 }, (_, cell) => ({
  box: 2 * Math.floor(cell / 12) + Math.floor((cell % 6) / 3),
}));
const SIX = { boxCols: 3, boxRows: 2, cells, side: 6 };

test.each([
  ["box", [15, 16, 17, 21, 22, 23], ["2×3 at 2,3"]],
  ["row", [12, 13, 14, 15, 16, 17], ["1×3 at 2,0", "1×3 at 2,3"]],
  ["column", [4, 16, 28, 10, 22, 34], ["2×1 at 0,4", "2×1 at 2,4", "2×1 at 4,4"]],
])("a %s takes the shape of a box that is not square", (kind, order, stretches) => {
  const folded = fold(SIX, { kind, cell: 16 });
  expect(folded.cells).toEqual(order);
  expect(folded.stretches.map((at) => `${at.rows}×${at.cols} at ${at.row},${at.col}`)).toEqual(
    stretches,
  );
});
