// The guided lesson: what each page sets up, and when its task is done.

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
  name: "problem" | "search" | "cover" | "links" | "choice" | "queens" | "sudoku" | "learning";
  isDone(state: TaskState): boolean;
  setUp: { topic: Topic; strategy?: Strategy; grain?: Grain };
}

export const LESSON: LessonPage[] = [
  {
    name: "problem",
    isDone: ({ isSolved }) => isSolved,
    setUp: { topic: SEVEN_ITEMS },
  },
  {
    name: "search",
    isDone: ({ frame }) => (frame?.solutions ?? 0) > 0,
    setUp: { topic: SEVEN_ITEMS },
  },
  {
    name: "cover",
    isDone: ({ frame }) => isPastDeadEnd(frame),
    setUp: { topic: SEVEN_ITEMS, grain: "cover" },
  },
  {
    name: "links",
    isDone: ({ frame }) => isPastDeadEnd(frame),
    setUp: { topic: SEVEN_ITEMS, grain: "link" },
  },
  {
    name: "choice",
    isDone: ({ isCompared }) => isCompared,
    setUp: { topic: NARROW_TRAY, strategy: "firstItem" },
  },
  {
    name: "queens",
    isDone: ({ total }) => total === 92,
    setUp: { topic: FOUR_QUEENS },
  },
  {
    name: "sudoku",
    isDone: ({ frame }) => (frame?.counters.guesses ?? 0) > 0,
    setUp: { topic: FEW_GUESSES },
  },
  {
    name: "learning",
    isDone: ({ isCompared }) => isCompared,
    setUp: { topic: STUBBORN, strategy: "learning" },
  },
];

/** The seven items' only dead end is their third step. */
function isPastDeadEnd(frame: Frame | undefined): boolean {
  return frame !== undefined && frame.step + Math.sign(frame.tick) > 3;
}
