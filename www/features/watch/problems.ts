// The built-in problems. Each is text in Knuth's format, which the engine reads like any other.
// Their items' names are part of that text, and so are the same in every language.

import { msg } from "../../wording";
import type { ProblemTopic } from "./topics";

type Square = [row: number, col: number];

const PENTOMINOES = {
  F: ".## ##. .#.",
  I: "#####",
  L: "#### #...",
  N: "###. ..##",
  P: "### ##.",
  T: "### .#. .#.",
  U: "#.# ###",
  V: "### #.. #..",
  W: "#.. ##. .##",
  X: ".#. ### .#.",
  Y: "#### .#..",
  Z: "##. .#. .##",
};
const TRAY_SQUARES = 60;

/** Six discs in a ring round G. The first guess fails, and the second leads to the only solution. */
export const SEVEN_ITEMS: ProblemTopic = {
  kind: "problem",
  name: "seven",
  text: "A B C D E F G\nA B C\nE F G\nB G\nC D E\nD G\nA F\n",
  builtIn: { id: "seven", picture: "flower", rows: 0, cols: 0, groups: [] },
};
export const FOUR_QUEENS = queens(4);
export const NARROW_TRAY = pentominoes(3);

/** The first of each name is the one that the list offers. */
export const PROBLEMS: ProblemTopic[] = [
  SEVEN_ITEMS,
  FOUR_QUEENS,
  ...[5, 6, 7, 8, 9, 10, 11, 12].map(queens),
  NARROW_TRAY,
  ...[4, 5, 6].map(pentominoes),
];

/** Option `row * side + col` puts a queen on that square. */
function queens(side: number): ProblemTopic {
  const diagonals = 2 * side - 1;
  const names = (prefix: string, count: number): string =>
    Array.from({ length: count }, (_, at) => prefix + (at + 1)).join(" ");
  const items = `${names("row", side)} ${names("col", side)} | ${names("up", diagonals)} ${names("down", diagonals)}`;
  const options = squaresOf(side, side).map(([row, col]) =>
    [`row${row + 1}`, `col${col + 1}`, `up${row + col + 1}`, `down${side + row - col}`].join(" "),
  );
  return {
    kind: "problem",
    name: "queens",
    text: [items, ...options, ""].join("\n"),
    builtIn: {
      id: `queens-${side}`,
      size: msg("watch-queens-size", { count: side }),
      picture: "chessboard",
      rows: side,
      cols: side,
      groups: [
        ["rows", side],
        ["columns", side],
        ["diagonals", 2 * diagonals],
      ],
    },
  };
}

/** The squares are the first items, row by row. An option names its piece, and then its squares. */
function pentominoes(rows: number): ProblemTopic {
  const cols = TRAY_SQUARES / rows;
  const squares = squaresOf(rows, cols);
  const nameOf = ([row, col]: Square): string => `r${row + 1}c${col + 1}`;
  const options = Object.entries(PENTOMINOES).flatMap(([piece, picture]) =>
    turnings(picture).flatMap((shape) =>
      squares
        .map(([top, left]) => shape.map(([row, col]): Square => [top + row, left + col]))
        .filter((laid) => laid.every(([row, col]) => row < rows && col < cols))
        .map((laid) => [piece, ...laid.map(nameOf)].join(" ")),
    ),
  );
  const items = [...squares.map(nameOf), ...Object.keys(PENTOMINOES)].join(" ");
  return {
    kind: "problem",
    name: "pentominoes",
    text: [items, ...options, ""].join("\n"),
    builtIn: {
      id: `pentominoes-${rows}x${cols}`,
      size: msg("watch-tray-size", { rows, columns: cols }),
      picture: "tray",
      rows,
      cols,
      groups: [
        ["squares", TRAY_SQUARES],
        ["pieces", Object.keys(PENTOMINOES).length],
      ],
    },
  };
}

/** Flipping a piece upside down and about its diagonal, in turn, goes through all eight ways to lay it. */
function turnings(picture: string): Square[][] {
  let shape = picture
    .split(" ")
    .flatMap((line, row) => [...line.matchAll(/#/g)].map(({ index }): Square => [row, index]));
  const distinct = new Map<string, Square[]>();
  for (let turn = 0; turn < 8; turn++) {
    const bottom = Math.max(...shape.map(([row]) => row));
    shape = shape
      .map(([row, col]): Square => (turn % 2 === 0 ? [bottom - row, col] : [col, row]))
      .sort(([row, col], [otherRow, otherCol]) => row - otherRow || col - otherCol);
    distinct.set(shape.join(" "), shape);
  }
  return [...distinct.values()];
}

export function squaresOf(rows: number, cols: number): Square[] {
  return Array.from({ length: rows * cols }, (_, at) => [Math.floor(at / cols), at % cols]);
}
