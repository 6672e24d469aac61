import { expect, test } from "vitest";
import { layer, looksOf, symbolLayer } from "./looks";

const VIEW = {
  cages: [],
  figures: [],
  sketch: { inked: [] },
  labels: ["A", "B"],
  cells: Array.from({ length: 4 }, () => ({ kind: "blank", marks: 1, cornerMarks: 2, limit: 0 })),
};

test("corner marks go from a cell that a layer takes over, and stay where it only thins the marks", () => {
  const looks = looksOf(VIEW, [
    symbolLayer(VIEW, [[0, 1]], "example"),
    layer([1], { marks: 0, limit: 0 }),
    layer([2], { marks: 0 }),
  ]);
  expect(looks.map(({ cornerMarks }) => cornerMarks)).toEqual([0, 0, 2, 2]);
});
