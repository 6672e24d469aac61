import type { GameView, Rules } from "../../engine/wasm";
import type { Message } from "../../ui/message";

export const EMPTY_GRID: Message = {
  tone: "plain",
  headline: "An empty grid",
  detail: "Type its clues, or paste a puzzle.",
};

const RULES: Record<Rules, { withBoxes: string; withRegions: string }> = {
  classic: { withBoxes: "The rules are classic.", withRegions: "It is a jigsaw." },
  diagonal: { withBoxes: "The rules are diagonal.", withRegions: "It is a diagonal jigsaw." },
  windoku: { withBoxes: "The rules are windoku.", withRegions: "It is a windoku jigsaw." },
};

export function rulesSentence({ rules, regions }: GameView): string {
  return regions ? RULES[rules].withRegions : RULES[rules].withBoxes;
}
