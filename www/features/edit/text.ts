import type { GameView } from "../../engine/wasm";
import { isClassic, kindOf } from "../../game/rules";
import type { Status } from "../../ui/status";

export const EMPTY_GRID: Status = {
  tone: "plain",
  headline: "An empty grid",
  detail: "Type its clues, or paste a puzzle.",
};

export function rulesSentence(view: GameView, isDrawingCages: boolean): string {
  const kind = kindOf({ ...view.mix, isKiller: view.mix.isKiller || isDrawingCages }, ", ");
  if (kind) return `Rules: ${kind}.`;
  return isClassic(view) ? "The rules are classic." : "It is a variant.";
}
