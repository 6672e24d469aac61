// The names of the game's own terms, which several features show.

import type { GameView, Level, Verdict } from "../engine/wasm";
import { listed, plural } from "../ui/format";
import type { Status } from "../ui/status";

export const VERDICTS: Record<Verdict, Status> = {
  unique: { tone: "good", headline: "One solution" },
  multiple: { tone: "warning", headline: "Several solutions" },
  none: { tone: "bad", headline: "No solution" },
  undecided: { tone: "warning", headline: "Undecided" },
};

export const LEVELS: Record<Level, string> = {
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  expert: "Expert",
  extreme: "Extreme",
};

/** All that the puzzle gives, such as “2 clues and 30 cages”. */
export function givensOf({ cages, clueCount, limitCount }: GameView): string {
  return givens(clueCount, cages.length, limitCount);
}

export function givens(clues: number, cages: number, limits = 0): string {
  const counts = [
    (clues > 0 || cages + limits === 0) && plural(clues, "# clue", "# clues"),
    cages > 0 && plural(cages, "# cage", "# cages"),
    limits > 0 && plural(limits, "# limited cell", "# limited cells"),
  ];
  return listed(counts.filter((count) => count !== false));
}
