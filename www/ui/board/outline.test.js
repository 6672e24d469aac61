import { expect, test } from "vitest";
import { outline } from "./outline";

const plain = (cells) => outline(cells, 4, () => 0);

test("an outline turns inside each outer corner, and around each inner one", () => {
  expect(plain([0, 1, 4])).toBe("M1.91 0.09L1.91 0.91L0.91 0.91L0.91 1.91L0.09 1.91L0.09 0.09z");
});

test.each([
  ["a ring", [0, 1, 2, 4, 6, 8, 9, 10], 2],
  ["cells that touch at a corner", [0, 5], 2],
  ["the end of a row and the start of the next", [3, 4], 2],
  ["a U", [0, 2, 4, 5, 6], 1],
])("%s has a line for each piece and hole", (_, cells, lines) => {
  expect(plain(cells).match(/M/g)).toHaveLength(lines);
});

test("it leaves its top left corner to the sum", () => {
  expect(outline([0], 4, () => 2)).toBe("M0.43 0.09L0.91 0.09L0.91 0.91L0.09 0.91L0.09 0.33");
});
