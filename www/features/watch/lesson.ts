// The guided lesson. A word between asterisks is a term that is explained there.

import type { Frame, Grain, Strategy } from "../../engine/wasm";
import { FOUR_QUEENS, NARROW_TRAY, SEVEN_ITEMS } from "./problems";
import { FEW_GUESSES, STUBBORN, type Topic } from "./topics";

/** What the student has done so far. */
export interface Progress {
  frame: Frame | undefined;
  /** Whether a solution is on show, picked by hand or found by Solve. */
  isSolved: boolean;
  isCompared: boolean;
  /** The number of solutions, once all are counted. */
  total: number | undefined;
}

/** The parts of the screen, in the order in which the lesson comes to explain them. */
export const PARTS = { search: 1, grains: 2, pointers: 3, searches: 4 } as const;

export interface LessonPage {
  title: string;
  text: string;
  task: string;
  /** What takes the task's place once it is done. */
  outcome: string;
  isDone(progress: Progress): boolean;
  setUp: { topic: Topic; strategy?: Strategy; grain?: Grain };
}

export const LESSON: LessonPage[] = [
  {
    title: "What exact cover is",
    text: "Here are seven *items*, A to G, and six *options*, which each cover a few of them. An *exact cover* is a choice of options that covers every item exactly once. The *matrix* says the same as the picture: a column for each item, a row for each option, and a dot where one covers the other.",
    task: "Press the numbered options to choose them, until every item is covered once.",
    outcome: "Options 3, 4 and 6 are the only solution. The next page finds it by method.",
    isDone: ({ isSolved }) => isSolved,
    setUp: { topic: SEVEN_ITEMS },
  },
  {
    title: "Algorithm X",
    text: "Donald Knuth’s Algorithm X chooses an item, and *places* one of its options: it adds that to the solution. This is a *guess* (amber) if the item has others, and *forced* (blue) if not. Options that overlap it are out. An item left with no option is a *dead end*: the search takes back its last guess, and tries the next.",
    task: "Press Step until it finds the solution, and read what each step says.",
    outcome:
      "Option 1 led to a dead end, and option 6 to the solution. The next page explains the lines that cover and uncover.",
    isDone: ({ frame }) => (frame?.solutions ?? 0) > 0,
    setUp: { topic: SEVEN_ITEMS },
  },
  {
    title: "Cover and uncover",
    text: "A placement is made of smaller moves. To *cover* an item is to strike it off the list of items still to do, and to remove its options from all their other items, so that nothing can cover it twice. It keeps them itself, to try them in turn. To *uncover* it puts all of that back. Step now makes one such move, and a removed dot turns hollow.",
    task: "Step past the dead end, until an item is uncovered.",
    outcome:
      "The last item to be covered is the first to be uncovered. Going back retraces the way in.",
    isDone: ({ frame }) => isPastDeadEnd(frame),
    setUp: { topic: SEVEN_ITEMS, grain: "cover" },
  },
  {
    title: "Why the links dance",
    text: "Each dot is a *node*, with a *pointer* (an arrow) to the node above and one to the node below. They form a ring through the item’s *header*, the square. Headers form a ring too, through the *root*. To *unlink* a node, its two neighbours point past it. It keeps its own pointers, so it knows where it belongs.",
    task: "Step a few times, and watch the arrows. Then press Next dead end, and step on.",
    outcome:
      "Each node’s own pointers put it back, in two writes. Nothing was copied or searched for. That is Dancing Links.",
    isDone: ({ frame }) => isPastDeadEnd(frame),
    setUp: { topic: SEVEN_ITEMS, grain: "link" },
  },
  {
    title: "Choose the smallest item",
    text: "Twelve *pentominoes*, the shapes made of five squares, must fill this tray. Each square and each piece is an item, and each way to lay a piece is an option. Choosing any item gives the right answers. But the one with the *fewest options* branches least, and an item with none is noticed at once.",
    task: "Press Run, to see the search that always takes the first item. Then press Compare.",
    outcome:
      "The two textbook searches are both Algorithm X, and differ only in that choice. The last page explains Learning.",
    isDone: ({ isCompared }) => isCompared,
    setUp: { topic: NARROW_TRAY, strategy: "firstItem" },
  },
  {
    title: "Queens",
    text: "Put queens on a chessboard so that no two share a row, a column or a diagonal. An option is a queen on one square. Every row and column needs exactly one, so those are *primary* items, like all so far. A diagonal may stay empty. It is a *secondary* item: covered at most once, and never chosen.",
    task: "Point at a square to light its option. Then choose 8 queens, and press Count.",
    outcome:
      "There are 92 ways. The engine knows nothing of chess: it was only given another matrix.",
    isDone: ({ total }) => total === 92,
    setUp: { topic: FOUR_QUEENS },
  },
  {
    title: "Sudoku, as 1,024 × 4,096",
    text: "Each of the 256 cells must be filled, and each row, column and box must have each of the 16 symbols: 4 × 256 = 1,024 items. An option writes one symbol in one cell: 256 × 16 = 4,096. That matrix is too large to draw, so four panels show just its items. The printed symbols, the *clues*, are already placed. Row 2, column 5 is written r2c5.",
    task: "Point at a printed symbol, to light the four items that it covers. Then press Next guess.",
    outcome:
      "Until now some item always had one option left, so every move was forced. Here the search has to guess.",
    isDone: ({ frame }) => (frame?.counters.guesses ?? 0) > 0,
    setUp: { topic: FEW_GUESSES },
  },
  {
    title: "What learning adds",
    text: "Algorithm X forgets why a guess failed, and meets the same failure again under other guesses. The *learning* search traces a dead end back to its causes, and keeps them as a *nogood*: facts that cannot all hold. It then jumps back over any guesses that had no part in it. This is the search behind Solve.",
    task: "Press Next dead end and then Step, to read a nogood. Then press Compare.",
    outcome:
      "Learning costs time, and did not pay on the pentominoes. Here only it finishes. Now close the lesson, and try a problem of your own.",
    isDone: ({ isCompared }) => isCompared,
    setUp: { topic: STUBBORN, strategy: "learning" },
  },
];

/** The seven items' only dead end is their third step. */
function isPastDeadEnd(frame: Frame | undefined): boolean {
  return frame !== undefined && frame.step + Math.sign(frame.tick) > 3;
}
