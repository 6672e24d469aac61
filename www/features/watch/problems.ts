// The built-in problems. Each is text in Knuth's format, which the engine reads like any other.
// Their items' names are part of that text, and so are the same in every language.

import { type Message, msg } from "../../wording";
import { nameOfSquare, PENTOMINOES, packingProblem, type Square, squaresOf } from "./packing";
import type { ProblemTopic } from "./topics";

const TRAY_SQUARES = 60;
const WORD_LENGTH = 3;
export const WORDS: string[] =
  "ACE,AGE,APE,ARE,BAT,BED,BEE,CAB,CAT,COW,EAR,EGG,HAT,ONE,ORE,PEN,SAW,SOB,TEA,TEN,TOO,TUB,URN,WED".split(
    ",",
  );

/** Six discs in a ring round G. The first guess fails, and the second leads to the only solution. */
export const SEVEN_ITEMS: ProblemTopic = {
  kind: "problem",
  name: "seven",
  text: "A B C D E F G\nA B C\nE F G\nB G\nC D E\nD G\nA F\n",
  builtIn: { id: "seven", picture: "flower", rows: 0, cols: 0, groups: [] },
};
export const FOUR_QUEENS = queens(4);
export const EIGHT_QUEENS = queens(8);
export const NARROW_TRAY = pentominoes(3);
export const WORD_SQUARE = wordSquare();
export const DOMINATING_QUEENS = dominatingQueens();
/** A chessboard without its four middle squares. */
export const FIRST_PACKING: ProblemTopic = packingProblem({
  squares: squaresOf(8, 8).filter((square) => square.some((line) => line < 3 || line > 4)),
  pieces: PENTOMINOES,
  isReduced: false,
});

/** The first of each name is the one that the list offers. */
export const PROBLEMS: ProblemTopic[] = [
  SEVEN_ITEMS,
  FOUR_QUEENS,
  ...[5, 6, 7].map(queens),
  EIGHT_QUEENS,
  ...[9, 10, 11, 12].map(queens),
  NARROW_TRAY,
  ...[4, 5, 6].map(pentominoes),
  WORD_SQUARE,
  DOMINATING_QUEENS,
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
      nameOf: (option: number): Message => queenAt(option, side),
    },
  };
}

function queenAt(option: number, side: number): Message {
  return msg("watch-queen", { square: nameOfSquare([Math.floor(option / side), option % side]) });
}

/** Five queens that stand on or attack every square. Its options are numbered as the queens' are. */
function dominatingQueens(): ProblemTopic {
  const [side, count] = [8, 5];
  const squares = squaresOf(side, side);
  const items = [...squares.map((each) => `1:${count}|${nameOfSquare(each)}`), `${count}|queens`];
  const options = squares.map((own) => {
    const [row, col] = own;
    const isReached = ([to, across]: Square): boolean =>
      to === row || across === col || Math.abs(to - row) === Math.abs(across - col);
    const others = squares.filter((each) => each !== own && isReached(each));
    return ["queens", ...[own, ...others].map(nameOfSquare)].join(" ");
  });
  return {
    kind: "problem",
    name: "dominating",
    text: [items.join(" "), ...options, ""].join("\n"),
    builtIn: {
      id: "dominating-queens",
      picture: "chessboard",
      rows: side,
      cols: side,
      groups: [["squaresAndQueens", squares.length + 1]],
      nameOf: (option: number): Message => queenAt(option, side),
    },
  };
}

function pentominoes(rows: number): ProblemTopic {
  const cols = TRAY_SQUARES / rows;
  const squares = squaresOf(rows, cols);
  const problem = packingProblem({ squares, pieces: PENTOMINOES, isReduced: false });
  const [id, size] = [
    `pentominoes-${rows}x${cols}`,
    msg("watch-tray-size", { rows, columns: cols }),
  ];
  return { ...problem, name: "pentominoes", builtIn: { ...problem.builtIn, id, size } };
}

/** What an option of the word square writes, and where. Each word has one for each of six lines. */
export function wordOf(option: number): {
  word: string;
  isDown: boolean;
  line: number;
  squares: Square[];
} {
  const [word = "", slot] = [
    WORDS[Math.floor(option / (2 * WORD_LENGTH))],
    option % (2 * WORD_LENGTH),
  ];
  const [isDown, line] = [slot >= WORD_LENGTH, slot % WORD_LENGTH];
  return {
    word,
    isDown,
    line,
    squares: [...word].map((_, at) => (isDown ? [at, line] : [line, at])),
  };
}

/** Six different words, across and down. A square's colour is its letter. */
function wordSquare(): ProblemTopic {
  const written = Array.from({ length: 2 * WORD_LENGTH * WORDS.length }, (_, at) => wordOf(at));
  const slotOf = ({ isDown, line }: ReturnType<typeof wordOf>): string =>
    `${isDown ? "down" : "across"}${line + 1}`;
  const slots = written.slice(0, 2 * WORD_LENGTH).map(slotOf);
  const squares = squaresOf(WORD_LENGTH, WORD_LENGTH).map(nameOfSquare);
  const options = written.map((each) => {
    const letters = each.squares.map((square, at) => `${nameOfSquare(square)}:${each.word[at]}`);
    return [slotOf(each), ...letters, each.word].join(" ");
  });
  return {
    kind: "problem",
    name: "words",
    text: [[...slots, "|", ...squares, ...WORDS].join(" "), ...options, ""].join("\n"),
    builtIn: {
      id: "word-square",
      picture: "words",
      rows: WORD_LENGTH,
      cols: WORD_LENGTH,
      groups: [
        ["lines", slots.length],
        ["squares", squares.length],
        ["words", WORDS.length],
      ],
      nameOf(option: number): Message {
        const { word, isDown, line } = wordOf(option);
        return msg("watch-word", { word, down: isDown, line: line + 1 });
      },
    },
  };
}
