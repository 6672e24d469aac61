// The puzzles that the page's tests share, with and without a browser.

import { readFileSync } from "node:fs";

export const [GENTLE, SPARSE, STUBBORN, FEW_GUESSES] = readFileSync(
  "examples/puzzles/showcase.txt",
  "utf8",
).split(/\s+/);
export const EMPTY = ".".repeat(256);

/** A 4×4 with five blanks, and its solution. */
export const [SMALL, SMALL_SOLVED] = ["..CDCDAB.ADCDC..", "ABCDCDABBADCDCBA"];
/** A 4×4 with two solutions. */
export const TWOFOLD = "..CDCDAB..DCDCBA";
/** A 4×4 that has one solution only with the diagonal rule. */
export const DIAGONAL = "ABC.C...........";
/** A diagonal 4×4 with four cages and no clue, as the pairs of a link, and its solution. */
export const KILLER = `${".".repeat(16)}&rules=diagonal+killer&cages=1r1c1_5r1c2r1c3_6r1c4r2c4_7r2c1r2c2&alphabet=1-4`;
export const KILLER_SOLVED = "1234341243212143";
/** A 4×4 with no clue, and its one solution. */
export const DRAWN =
  ".Shape~4x4.Thermo~R1C1~R1C2~R1C3~R1C4.Arrow~R2C1~R3C1~R3C2.Skyscraper~C3~2~.Sandwich~0~R2";
export const DRAWN_SOLVED = "1234341221434321";
/** The killer as f-puzzles would link to it, with a rule in words. */
export const KILLER_LINK =
  "https://www.f-puzzles.com/?load=N4IgzglgXgpiBcAWANCA5gJwgEwQbT2AF9ljSTiBdZQiu86285qms9uy6kDAVwBsYYGABcEIACoALGAAIAxgHsMAOxgYwsqYv7ZZAHgBGAPhWL9AehOywvDAAcswgHQhU2CAEM0ilZ/4A1AgifDDuXj5+/AC0waGoANYQ/IIY8t5w8IQg8jApYPggAEoAjADCJSDcAG7+vJkglRQ5efwFWcXlAExunWUAzFWotfz14gCsIM25+YWlZYi9RV0LQyAjY/AgAGxTpC2zHcsVSys9NXUNAOxTlERAA==";
export const KILLER_WORDS = "The corners hold <b>no</b> surprise.";
/** The first blank of the first puzzle. */
export const BLANK = GENTLE.indexOf(".");

export function rowsOf(puzzle) {
  return puzzle.match(new RegExp(`.{${Math.sqrt(puzzle.length)}}`, "g"));
}

export function withCell(puzzle, cell, mark) {
  return puzzle.slice(0, cell) + mark + puzzle.slice(cell + 1);
}

/** Its rows, with the first cell of the seventh missing. */
export function damaged(puzzle) {
  const rows = rowsOf(puzzle);
  return rows.with(6, rows[6].slice(1)).join("\n");
}

/** The boxes of a 16×16 as regions numbered 1 to 16, a list for each row. */
export function numberedBoxes() {
  const lines = [...Array(16).keys()];
  return lines.map((row) => lines.map((col) => 4 * (row >> 2) + (col >> 2) + 1));
}

/** The rules, stated afresh so as to share nothing with the engine. */
export function solves(puzzle, solution) {
  const side = Math.sqrt(puzzle.length);
  const band = (line) => Math.floor(line / Math.sqrt(side));
  const facts = [...solution].flatMap((mark, cell) => {
    const [row, col] = [Math.floor(cell / side), cell % side];
    return [`r${row}${mark}`, `c${col}${mark}`, `b${band(row)}${band(col)}${mark}`];
  });
  const keepsClues = new RegExp(`^${puzzle}$`).test(solution);
  return keepsClues && !solution.includes(".") && new Set(facts).size === facts.length;
}
