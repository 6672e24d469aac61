// Whether the player's own moves have made a hint's step.

import type { Diagram, GameView } from "../../engine/wasm";

/**
 * What the player has done since the hint: nothing decisive (`open`), the step's removals
 * (`removed`), the plan's final placement (`placed`), or anything else (`overtaken`).
 */
export type Fate = "open" | "removed" | "placed" | "overtaken";

type Pair = [cell: number, symbol: number];

export function includes(pairs: Pair[], [cell, symbol]: Pair): boolean {
  return pairs.some((each) => each[0] === cell && each[1] === symbol);
}

/** `plan` is the steps that are left, of which the first starts from `before`. */
export function fateOf(plan: Diagram[], before: GameView, now: GameView): Fate {
  const [step, goal] = [plan[0], plan.at(-1)];
  if (now === before) return "open";
  if (!step || !goal || now.puzzle !== before.puzzle || now.alphabet !== before.alphabet)
    return "overtaken";
  if (now.shown !== before.shown) {
    const isAsPlanned = now.cells.every(({ symbol }, cell) => {
      const planned = goal.place.find((pair) => pair[0] === cell)?.[1];
      return symbol === (planned ?? before.cells[cell]?.symbol);
    });
    return isAsPlanned ? "placed" : "overtaken";
  }
  const isAstray =
    before.removed.some((pair) => !includes(now.removed, pair)) ||
    now.removed.some((pair) => !includes(before.removed, pair) && !includes(step.remove, pair));
  if (isAstray) return "overtaken";
  const showsAny = ({ cells }: GameView): boolean =>
    step.remove.some(([cell, symbol]) => ((cells[cell]?.marks ?? 0) >> symbol) & 1);
  return showsAny(before) && !showsAny(now) ? "removed" : "open";
}
