import type { GameView } from "../../engine/wasm";
import { isClassic, kindOf } from "../../game/rules";
import type { Message } from "../../ui/message";

export const EMPTY_GRID: Message = {
  tone: "plain",
  headline: "An empty grid",
  detail: "Type its clues, or paste a puzzle.",
};

export function rulesSentence(view: GameView): string {
  if (isClassic(view)) return "The rules are classic.";
  const kind = kindOf(view.mix);
  return kind ? `The rules are ${kind}.` : "It is a variant.";
}
