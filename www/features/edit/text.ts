import type { GameView } from "../../engine/wasm";
import { isClassic } from "../../game/rules";
import type { Message } from "../../ui/message";

export const EMPTY_GRID: Message = {
  tone: "plain",
  headline: "An empty grid",
  detail: "Type its clues, or paste a puzzle.",
};

export function rulesSentence(view: GameView): string {
  return isClassic(view) ? "The rules are classic." : "It is a variant.";
}
