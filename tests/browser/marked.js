// Boards with every mix of marks, and how those marks lie on the screen.

import { readFileSync } from "node:fs";
import { emptyGrid, Game, initSync } from "../../www/generated/hexadoku.js";

initSync({ module: readFileSync("www/generated/hexadoku_bg.wasm") });

const CORNER_COUNTS = [0, 1, 2, 3, 4, 7];

/**
 * A game whose columns have ever more centre marks, and whose rows ever more corner marks. The
 * first rows have the last symbols, which are the widest, and the rest have scattered ones.
 */
export function sampler(side, alphabet, isCaged = false) {
  const game = new Game(emptyGrid(side), alphabet);
  const cells = Array.from({ length: side * side }, (_, cell) => cell);
  // Upright pairs, which start a row later in every second column, so that each mix meets a sum.
  const isTop = (cell) => (Math.floor(cell / side) + (cell % side)) % 2 === 0;
  for (const cell of cells.filter((cell) => isCaged && isTop(cell) && cell + side < cells.length))
    game.make(game.wayTo({ kind: "setCage", cells: [cell, cell + side], sum: side + 1 }), "edit");
  for (const cell of cells) {
    const [row, col] = [Math.floor(cell / side), cell % side];
    const step = row < CORNER_COUNTS.length ? 1 : 7;
    const counts = { mark: col, cornerMark: CORNER_COUNTS[row % CORNER_COUNTS.length] };
    for (const [kind, count] of Object.entries(counts))
      for (let made = 0; made < Math.min(count, side); made++)
        game.play({ kind, cells: [cell], symbol: side - 1 - ((made * step) % side) });
  }
  return game;
}

/** For each cell with marks: its side, and each mark's box and glyphs from the cell's corner. */
export function measureMarks(cells) {
  const pen = document.createElement("canvas").getContext("2d");
  const within = (origin, { left, top, right, bottom }) => ({
    left: left - origin.left,
    top: top - origin.top,
    right: right - origin.left,
    bottom: bottom - origin.top,
  });
  const measure = (mark, origin) => {
    const { fontFamily, fontSize, fontWeight } = getComputedStyle(mark);
    pen.font = `${fontWeight} 100px ${fontFamily}`;
    const text = mark.textContent.trim();
    const range = document.createRange();
    range.selectNodeContents(mark);
    const font = Number.parseFloat(fontSize);
    return {
      text,
      font,
      glyph: (pen.measureText(text).actualBoundingBoxAscent * font) / 100,
      box: within(origin, mark.getBoundingClientRect()),
      line: within(origin, range.getBoundingClientRect()),
    };
  };
  return cells.flatMap((cell) => {
    const [origin, sum] = [cell.getBoundingClientRect(), cell.querySelector(".corner")];
    const marks = [...cell.querySelectorAll(".marks span, .corner-marks span")];
    if (marks.length === 0) return [];
    return {
      name: cell.ariaLabel,
      side: origin.width,
      sum: sum && within(origin, sum.getBoundingClientRect()),
      marks: marks.map((mark) => measure(mark, origin)),
    };
  });
}
