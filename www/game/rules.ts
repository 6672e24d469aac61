// Mixes of rules, and how they are put to the player. The named rules come from the binding.

import {
  type CageView,
  type GameView,
  type Mix,
  type Move,
  namedRules,
  type Regions,
  type Rules,
  tidyRules,
} from "../engine/wasm";

export const CLASSIC: Mix = { rules: [], isJigsaw: false, isKiller: false };

export function isClassic({ mix, statements }: GameView): boolean {
  return statements.length === 0 && mix.boxes === undefined;
}

/** Whether a cage is in separate pieces. The engine gives each piece a `corner` label. */
export function isSplit(cage: CageView, { cells }: GameView): boolean {
  return cage.cells.filter((cell) => cells[cell]?.corner !== undefined).length > 1;
}

/** Such as “anti-king jigsaw killer”. It is empty for a classic puzzle. */
export function kindOf({ boxes, isJigsaw, isKiller, rules }: Mix, separator = " "): string {
  const named = namedRules().filter(({ name }) => rules.includes(name));
  const words = [
    ...named.map(({ title }) => title.toLowerCase()),
    isJigsaw ? "jigsaw" : boxes?.[0] === 1 && "Latin",
    isKiller && "killer",
  ];
  return words.filter(Boolean).join(separator);
}

/** A reminder for the status, since most named rules leave no trace on the board. */
export function reminderOf({ mix }: GameView): string | undefined {
  return mix.rules.length > 0 ? `Rules: ${kindOf(mix, ", ")}.` : undefined;
}

/**
 * Switches a rule on or off. Choosing one diagonal, say, switches off the rule for both, which
 * would absorb it.
 */
export function withRule(rules: Rules[], rule: Rules, isOn: boolean): Rules[] {
  if (!isOn) return rules.filter((other) => other !== rule);
  const others = rules.filter((other) => tidyRules([other, rule]).join() !== other);
  return tidyRules([...others, rule]);
}

export function variantMove(mix: Mix, regions?: Regions, keepsLimits = true): Move {
  const boxes = mix.isJigsaw ? undefined : mix.boxes;
  const rules = tidyRules(mix.rules);
  return { kind: "setVariant", rules, boxes, regions, keepsCages: mix.isKiller, keepsLimits };
}
