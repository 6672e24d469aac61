// The names of the game's own terms, which several features show.

import type { GameView, Verdict } from "../engine/wasm";
import type { Status } from "../ui/status";
import { msg, type Value } from "../wording";

export const VERDICTS: Record<Verdict, Status> = {
  unique: { tone: "good", headline: msg("verdict-unique") },
  multiple: { tone: "warning", headline: msg("verdict-multiple") },
  none: { tone: "bad", headline: msg("verdict-none") },
  undecided: { tone: "warning", headline: msg("verdict-undecided") },
};

/** All that the puzzle gives, such as “2 clues and 30 cages”. */
export function givensOf({ cages, clueCount, figures, limitCount }: GameView): Value {
  return givens(clueCount, cages.length, limitCount, figures.length);
}

export function givens(clues: number, cages: number, limits = 0, figures = 0): Value {
  const counts = [
    (clues > 0 || cages + limits + figures === 0) && msg("givens-clues", { count: clues }),
    cages > 0 && msg("givens-cages", { count: cages }),
    limits > 0 && msg("givens-limits", { count: limits }),
    figures > 0 && msg("givens-figures", { count: figures }),
  ];
  return counts.filter((count) => count !== false);
}
