// The guided lesson: what each page sets up, and when its task is done.

import type { Frame, Grain, Strategy } from "../../engine/wasm";
import {
  DOMINATING_QUEENS,
  EIGHT_QUEENS,
  FOUR_QUEENS,
  NARROW_TRAY,
  SEVEN_ITEMS,
  WORD_SQUARE,
} from "./problems";
import { FEW_GUESSES, STUBBORN, type Topic } from "./topics";

/** What is on the screen. */
export interface Sight {
  topic: Topic;
  strategy: Strategy;
  /** The moment of the search, unless something else stands in its place. */
  frame: Frame | undefined;
  isPointing: boolean;
  /** Whether the options that were picked by hand are a solution. */
  hasPickedSolution: boolean;
  /** The searches that the comparison shows as finished. */
  finished: Strategy[];
  showsSolution: boolean;
  /** The number of solutions, once all are counted. */
  total: number | undefined;
  probes: number;
}

/** The parts of the screen, in the order in which the lesson comes to explain them. */
export const PARTS = { search: 1, grains: 2, pointers: 3, tree: 4 } as const;

export type Extra = "search" | "compare" | "size" | "count" | "probe";

export interface LessonPage {
  name:
    | "problem"
    | "search"
    | "cover"
    | "links"
    | "choice"
    | "queens"
    | "sudoku"
    | "learning"
    | "colours"
    | "multiplicities"
    | "estimate";
  /** The task is done once each of these has been seen. */
  task: ((sight: Sight) => boolean | undefined)[];
  /** Whether its outcome is true of any screen. Otherwise it stands only while the last part does. */
  isTimeless?: true;
  /** The further controls that its task needs. Any other could make the task impossible. */
  extras?: Extra[];
  setUp: { topic: Topic; strategy?: Strategy; grain?: Grain; step?: number };
}

const hasPlaced =
  (count: number) =>
  ({ frame }: Sight): boolean =>
    frame !== undefined &&
    frame.forced.length + frame.guessed.length >= count &&
    frame.line !== "end";

/** Links name a page by its number, so a new one goes at the end. */
export const LESSON: LessonPage[] = [
  {
    name: "problem",
    task: [({ hasPickedSolution }) => hasPickedSolution],
    setUp: { topic: SEVEN_ITEMS },
  },
  {
    name: "search",
    task: [({ frame }) => frame?.line === "solution"],
    isTimeless: true,
    setUp: { topic: SEVEN_ITEMS },
  },
  {
    name: "cover",
    task: [({ frame }) => frame?.line === "uncover" || frame?.line === "uncoverOthers"],
    isTimeless: true,
    setUp: { topic: SEVEN_ITEMS, grain: "cover" },
  },
  {
    name: "links",
    task: [({ frame }) => frame?.closeUp?.isLinked],
    isTimeless: true,
    setUp: { topic: SEVEN_ITEMS, grain: "link" },
  },
  {
    name: "choice",
    extras: ["search", "compare"],
    task: [
      hasPlaced(1),
      ({ topic, finished }) =>
        topic === NARROW_TRAY && finished.includes("textbook") && !finished.includes("firstItem"),
    ],
    setUp: { topic: NARROW_TRAY, strategy: "firstItem" },
  },
  {
    name: "queens",
    extras: ["size", "count"],
    task: [({ isPointing }) => isPointing, ({ total }) => total === 92],
    setUp: { topic: FOUR_QUEENS },
  },
  {
    name: "sudoku",
    task: [
      ({ isPointing }) => isPointing,
      ({ frame }) => frame?.line === "guess" && frame.counters.guesses === 1,
    ],
    setUp: { topic: FEW_GUESSES },
  },
  {
    name: "learning",
    extras: ["search", "compare"],
    task: [
      ({ frame }) => frame?.line === "learn",
      ({ finished }) => String(finished) === "learning",
    ],
    // The next dead end gives a nogood that is short enough to read whole.
    setUp: { topic: STUBBORN, strategy: "learning", step: 150 },
  },
  {
    name: "colours",
    task: [hasPlaced(2), ({ showsSolution }) => showsSolution],
    setUp: { topic: WORD_SQUARE },
  },
  {
    name: "multiplicities",
    extras: ["count"],
    task: [hasPlaced(2), ({ total }) => total === 4860],
    setUp: { topic: DOMINATING_QUEENS },
  },
  {
    name: "estimate",
    extras: ["probe"],
    task: [
      ({ probes }) => probes >= 5,
      ({ topic, strategy, frame }) =>
        topic === EIGHT_QUEENS && strategy === "textbook" && frame?.line === "end",
    ],
    setUp: { topic: EIGHT_QUEENS },
  },
];
