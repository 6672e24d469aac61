import type { Timing } from "../../engine/wasm";
import { type Time, titleOf } from "../../game/library/times";
import { clockTime, dateOf } from "../../ui/format";
import type { Question } from "../../ui/status";

export const NOT_COUNTED: Record<Timing, string> = {
  counted: "This time is not in My times. A game counts only once.",
  cameWithEntries: "This time does not count, because the puzzle came with entries filled in.",
  solutionShown: "This time does not count, because Solve showed the solution.",
  walked: "This time does not count, because a walk-through filled in some of the puzzle.",
  clockLost: "This time does not count, because part of it was lost when you started again.",
  settled: "This time does not count: the game was finished before, or partly filled in for you.",
};

export const SEVERAL_SOLUTIONS =
  "This time does not count, because the puzzle has several solutions.";

export const NOT_RATED = "This time does not count yet, because the puzzle’s level is not known.";

export function replayed({ seconds }: Time): string {
  return `A game counts only once. Your first finish took ${clockTime(seconds)}.`;
}

export function compared(own: Time, best: Time, count: number): string {
  if (best !== own) return `Your best for ${titleOf(own)} is ${clockTime(best.seconds)}.`;
  return count > 1 ? `Your best time for ${titleOf(own)}.` : `Your first time for ${titleOf(own)}.`;
}

export function beforeDeleting(time: Time): Question {
  return {
    title: "Delete this best time?",
    detail: `It is ${clockTime(time.seconds)} for ${titleOf(time)}, from ${dateOf(time.date)}. Your other times and your puzzles stay.`,
    yes: "Delete it",
    no: "Keep it",
  };
}
