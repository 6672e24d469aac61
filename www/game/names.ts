// The names of the game's own terms, which several features show.

import type { GameView, Level, Outcome, Rules } from "../engine/wasm";
import type { Message } from "../ui/message";

export const VERDICTS: Record<Outcome["verdict"], Message> = {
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

export const RULES: Record<Rules, string> = {
  classic: "Classic",
  diagonal: "Diagonal",
  windoku: "Windoku",
};

export function isClassic({ rules, regions }: GameView): boolean {
  return rules === "classic" && regions === undefined;
}

export function ruleOf({ alphabet, regions, rules }: GameView): string {
  const [withBoxes, withRegions] = {
    classic: [
      `Each of ${alphabet} goes once in every row, column and box.`,
      `Each of ${alphabet} goes once in every row, column and region.`,
    ],
    diagonal: [
      `Each of ${alphabet} goes once in every row, column, box and diagonal.`,
      `Each of ${alphabet} goes once in every row, column, region and diagonal.`,
    ],
    windoku: [
      `Each of ${alphabet} goes once in every row, column, box and window.`,
      `Each of ${alphabet} goes once in every row, column, region and window.`,
    ],
  }[rules] as [string, string];
  return regions ? withRegions : withBoxes;
}
