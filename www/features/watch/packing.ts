// Packing pieces into a tray, as an exact-cover problem.

import { type Message, msg } from "../../wording";
import type { ProblemTopic } from "./topics";

export type Square = [row: number, col: number];

export interface Packing {
  squares: Square[];
  /** A letter for each. */
  pieces: string;
  /** Whether only one solution counts, of those that the tray's symmetries turn into each other. */
  isReduced: boolean;
}

/** The pentominoes have capitals, and the tetrominoes small letters. */
const SHAPES: Record<string, string> = {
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
  i: "####",
  l: "### #..",
  o: "## ##",
  s: ".## ##.",
  t: "### .#.",
};
export const PIECES: string[] = Object.keys(SHAPES);
export const PENTOMINOES = "FILNPTUVWXYZ";
/** Such as `packing-111_101_111-io`, with `-reduced` if it is. */
const ID = /^packing-([01]{1,20}(?:_[01]{1,20}){0,19})-([A-Za-z]*)(-reduced)?$/;

export function squaresOf(rows: number, cols: number): Square[] {
  return Array.from({ length: rows * cols }, (_, at) => [Math.floor(at / cols), at % cols]);
}

export function nameOfSquare([row, col]: Square): string {
  return `r${row + 1}c${col + 1}`;
}

export function shapeOf(piece: string): Square[] {
  return drawn((SHAPES[piece] ?? "").split(" "), "#");
}

export function areaOf(pieces: string): number {
  return [...pieces].flatMap(shapeOf).length;
}

/** Says so if no choice of the pieces has the tray's area. A search could take years to find that out. */
export function misfitOf({ squares, pieces }: Packing): Message | undefined {
  let areas = [0];
  for (const piece of pieces)
    areas = [...new Set(areas.flatMap((area) => [area, area + areaOf(piece)]))];
  return areas.includes(squares.length)
    ? undefined
    : msg("watch-packing-misfit", { tray: squares.length });
}

/** The rows and columns that these squares reach. */
export function extentOf(squares: Square[]): Square {
  const reach = (axis: 0 | 1): number => Math.max(0, ...squares.map((each) => each[axis] + 1));
  return [reach(0), reach(1)];
}

/** Undefined if it is no packing's id. */
export function packingWithId(id: string): ProblemTopic | undefined {
  const [, rows = "", letters = "", reduced] = ID.exec(id) ?? [];
  const [squares, pieces] = [drawn(rows.split("_"), "1"), inOrder(letters)];
  if (squares.length === 0 || pieces !== letters) return undefined;
  return packingProblem({ squares, pieces, isReduced: reduced !== undefined });
}

export function inOrder(pieces: string): string {
  return PIECES.filter((piece) => pieces.includes(piece)).join("");
}

/** The squares are the first items, row by row. An option names its piece, and then its squares. */
export function packingProblem(
  given: Packing,
): ProblemTopic & Required<Pick<ProblemTopic, "builtIn">> {
  const packing = { ...given, squares: normalised(given.squares) };
  const { squares, pieces, isReduced } = packing;
  const [[rows, cols], names] = [extentOf(squares), squares.map(nameOfSquare)];
  const { options, states } = optionsOf(misfitOf(packing) ? { ...packing, pieces: "" } : packing);
  const items = [...names, ...pieces, ...(states.length > 0 ? ["|", ...states] : [])];
  const lines = options.map(({ piece, laid, colours }) =>
    [piece, ...laid.map((item) => names[item]), ...colours].join(" "),
  );
  const bits = squaresOf(rows, cols).map((each) => Number(names.includes(nameOfSquare(each))));
  const tray = bits
    .join("")
    .match(new RegExp(`.{${cols}}`, "g"))
    ?.join("_");
  return {
    kind: "problem",
    name: "packing",
    text: [items.join(" "), ...lines, ""].join("\n"),
    builtIn: {
      id: `packing-${tray}-${pieces}${isReduced ? "-reduced" : ""}`,
      picture: "tray",
      rows,
      cols,
      packing,
      groups: [
        ["squares", squares.length],
        ["pieces", pieces.length],
        ["secondary", states.length],
      ],
      nameOf(option: number): Message {
        const { piece = "", turn = 0, laid = [] } = options[option] ?? {};
        const square = names[laid[0] ?? -1];
        return square
          ? msg("watch-piece", { piece, square, turn })
          : msg("watch-no-piece", { piece });
      },
    },
  };
}

/** One way to lay a piece, on the squares of these numbers. With none, the piece is left out. */
interface Laying {
  piece: string;
  /** From 1, or 0 if the piece has only one. */
  turn: number;
  laid: number[];
}

/** By square: the one that it is taken to. */
type Symmetry = number[];

/**
 * To drop symmetric copies, the first piece may lie only in the first of each set of symmetric
 * places. If some symmetries leave that place as it is, the next piece is held to those likewise,
 * and a secondary item's colour tells it which they are. A lopsided piece leaves none, so it leads.
 */
function optionsOf({ squares, pieces, isReduced }: Packing): {
  options: (Laying & { colours: string[] })[];
  states: string[];
} {
  const byPiece = [...pieces].map((piece) =>
    layingsOf(piece, squares, areaOf(pieces) > squares.length),
  );
  const turnsOf = (layings: Laying[]): number => new Set(layings.map(({ turn }) => turn)).size;
  if (isReduced) byPiece.sort((one, other) => turnsOf(other) - turnsOf(one));
  const all = isReduced ? symmetriesOf(squares) : [];
  const [options, states] = [[] as (Laying & { colours: string[] })[], [] as string[]];
  // A set of symmetries is written as their places in `all`, and that is its colour too.
  let [sets, state] = [[[...all.keys()].join("")], ""];
  for (const layings of byPiece) {
    const kept = sets.flatMap((before) =>
      layings.flatMap((laying) => {
        const imageBy = (at: string): string =>
          keyOf(laying.laid.map((item) => all[Number(at)]?.[item] ?? item));
        const own = keyOf(laying.laid);
        if ([...before].some((at) => imageBy(at) < own)) return [];
        return {
          ...laying,
          before,
          after: [...before].filter((at) => imageBy(at) === own).join(""),
        };
      }),
    );
    sets = [...new Set(kept.map(({ after }) => after))];
    const next =
      sets.length > 1 && layings !== byPiece.at(-1) ? `symmetry${states.length + 1}` : "";
    for (const { before, after, ...laying } of kept) {
      const colours = [state && `${state}:${before}`, next && `${next}:${after}`];
      options.push({ ...laying, colours: colours.filter((colour) => colour !== "") });
    }
    if (next) states.push(next);
    state = next;
  }
  return { options, states };
}

function keyOf(items: number[]): string {
  return String.fromCharCode(...items.toSorted((one, other) => one - other));
}

function layingsOf(piece: string, squares: Square[], mayBeLeftOut: boolean): Laying[] {
  const [numbers, [rows, cols]] = [numbered(squares), extentOf(squares)];
  const shapes = [
    ...new Map(
      turnings(shapeOf(piece))
        .map(normalised)
        .map((shape) => [String(shape), shape]),
    ).values(),
  ];
  const layings = shapes.flatMap((shape, at) =>
    squaresOf(rows, cols)
      .map(([top, left]) =>
        shape.map(([row, col]) => numbers.get(`${top + row},${left + col}`) ?? -1),
      )
      .filter((laid) => !laid.includes(-1))
      .map((laid) => ({ piece, turn: shapes.length > 1 ? at + 1 : 0, laid })),
  );
  return mayBeLeftOut ? [...layings, { piece, turn: 0, laid: [] }] : layings;
}

function symmetriesOf(squares: Square[]): Symmetry[] {
  const numbers = numbered(squares);
  return turnings(squares)
    .map((image) => image.map((square) => numbers.get(String(square)) ?? -1))
    .filter((symmetry) => !symmetry.includes(-1));
}

function numbered(squares: Square[]): Map<string, number> {
  return new Map(squares.map((square, at) => [String(square), at]));
}

/** Flipping a shape upside down and about its diagonal, in turn, goes through all eight ways to lay it. */
function turnings(start: Square[]): Square[][] {
  let shape = start;
  return Array.from({ length: 8 }, (_, turn) => {
    const bottom = extentOf(shape)[0] - 1;
    shape = shape.map(([row, col]): Square => (turn % 2 === 0 ? [bottom - row, col] : [col, row]));
    return shape;
  });
}

/** Moved to the top left, and listed row by row. */
function normalised(squares: Square[]): Square[] {
  const least = (axis: 0 | 1): number => Math.min(...squares.map((each) => each[axis]));
  const [top, left] = [least(0), least(1)];
  return squares
    .map(([row, col]): Square => [row - top, col - left])
    .sort(([row, col], [otherRow, otherCol]) => row - otherRow || col - otherCol);
}

function drawn(lines: string[], mark: string): Square[] {
  return lines.flatMap((line, row) =>
    [...line].flatMap((each, col): Square[] => (each === mark ? [[row, col]] : [])),
  );
}
