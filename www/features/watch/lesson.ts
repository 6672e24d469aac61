// The guided lesson. A word between asterisks is a term that is explained there.

import type { Frame, Grain, Strategy } from "../../engine/wasm";
import { FOUR_QUEENS, NARROW_TRAY, SEVEN_ITEMS } from "./problems";
import { FEW_GUESSES, STUBBORN, type Topic } from "./topics";

/** What the student has done so far. */
export interface TaskState {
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
  isDone(state: TaskState): boolean;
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
    text: "Donald Knuth’s Algorithm X chooses an item, and *places* one of its options: it adds that to the solution. This is a *guess* (amber) if the item has several, and *forced* (blue) if it has one. Options that overlap it are out, and turn hollow. An item left with no option is a *dead end*: the search takes back its last guess, and tries the next.",
    task: "Press Step, or the full-stop key, until it finds the solution. Read what each step says.",
    outcome:
      "Option 1 led to a dead end, and option 6 to the solution. The next page explains the lines that cover and uncover.",
    isDone: ({ frame }) => (frame?.solutions ?? 0) > 0,
    setUp: { topic: SEVEN_ITEMS },
  },
  {
    title: "Cover and uncover",
    text: "Step now shows the parts of a placement. In the algorithm, to *cover* an item is to treat it as dealt with. It leaves the list of items to do, and its name fades. Its options fade too, and their dots in other columns turn hollow, so that no other item can place them. Its own column stays, as the list of options to try. To *uncover* it puts all that back.",
    task: "Step past the dead end, until an item is uncovered.",
    outcome:
      "The last item to be covered is the first to be uncovered. Going back retraces the way in.",
    isDone: ({ frame }) => isPastDeadEnd(frame),
    setUp: { topic: SEVEN_ITEMS, grain: "cover" },
  },
  {
    title: "Why the links dance",
    text: "Each dot is a *node*. It has two *pointers* (arrows), to the nodes above and below. The last points round to the item’s *header*, the square, which closes the ring. Headers form a ring too, through the *root*: that is the list of items. To *unlink* a node, make its two neighbours point past it. It keeps its own pointers, so it knows where it belongs.",
    task: "Step a few times, and watch the arrows. Then press Next dead end, and step on.",
    outcome:
      "A node’s own pointers say which two neighbours must point to it again. Nothing is copied or searched for. That is Dancing Links.",
    isDone: ({ frame }) => isPastDeadEnd(frame),
    setUp: { topic: SEVEN_ITEMS, grain: "link" },
  },
  {
    title: "Choose the smallest item",
    text: "Twelve *pentominoes*, shapes of five squares that are named by letters, must fill this tray. Each piece is an item, and so is each square: r1c8 is row 1, column 8. Each way to lay a piece is an option. Whichever item Algorithm X (here “Textbook”) chooses, it finds the same solutions. But the one with the *fewest options* needs the fewest tries.",
    task: "Press Run, to see the search that always takes the first item. Then press Compare.",
    outcome:
      "“Fewest options” finishes in 32,643 placements. “First item” makes many times as many, and does not finish. The last page explains Learning.",
    isDone: ({ isCompared }) => isCompared,
    setUp: { topic: NARROW_TRAY, strategy: "firstItem" },
  },
  {
    title: "Queens",
    text: "Put queens on a chessboard so that no two share a row, a column or a diagonal. An option is a queen on one square. Every row and column needs exactly one, so those are *primary* items, like all so far. A diagonal, named up or down and a number, may stay empty. It is a *secondary* item: no two options may share it, but it need not be covered.",
    task: "Point at a square, or tap it, to light its option. Then choose 8 queens, and press Count.",
    outcome:
      "There are 92 ways. The search knows nothing of chess: it was only given another matrix.",
    isDone: ({ total }) => total === 92,
    setUp: { topic: FOUR_QUEENS },
  },
  {
    title: "Sudoku, as 1,024 × 4,096",
    text: "Each of the 256 cells must be filled. Each row, each column and each 4×4 box must have each of the 16 symbols. That makes 4 × 256 = 1,024 items. An option writes one symbol in one cell: 256 × 16 = 4,096. That matrix is too large to draw, so four panels show just its items. The printed symbols, the *clues*, are options that are already placed.",
    task: "Point at a clue, or tap it, to light its four items in the panels. Then press Next guess.",
    outcome:
      "Until now some item always had one option left, so every placement was forced. The ringed symbol is the first guess.",
    isDone: ({ frame }) => (frame?.counters.guesses ?? 0) > 0,
    setUp: { topic: FEW_GUESSES },
  },
  {
    title: "What learning adds",
    text: "Algorithm X forgets why a guess failed, and meets the same failure again under other guesses. The *learning* search traces a dead end back to its causes, and keeps them as a *nogood*: facts that cannot all hold. It then jumps back over any guesses that had no part in it. What it takes back is struck out in red. This is the search behind Solve.",
    task: "Press Next dead end and then Step, to see it learn. Then press Compare.",
    outcome:
      "Learning did not pay on the pentominoes, but here only it finishes. Now press Finish, and find “Your own problem” in the list.",
    isDone: ({ isCompared }) => isCompared,
    setUp: { topic: STUBBORN, strategy: "learning" },
  },
];

/** The seven items' only dead end is their third step. */
function isPastDeadEnd(frame: Frame | undefined): boolean {
  return frame !== undefined && frame.step + Math.sign(frame.tick) > 3;
}
