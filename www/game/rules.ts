// Mixes of rules, and how they are put to the player. The named rules come from the binding.

import {
  type CageView,
  type Game,
  type GameView,
  type Mix,
  type Move,
  type Regions,
  type RuleName,
  type Rules,
  tidyRules,
} from "../engine/wasm";
import { msg, type Value } from "../wording";

type StatedName = Exclude<RuleName, Mix["figures"]>;

export const CLASSIC: Mix = { rules: [], isJigsaw: false, isKiller: false };

export function isClassic({ mix, statements }: GameView): boolean {
  return statements.length === 0 && mix.boxes === undefined;
}

/** Whether a cage is in separate pieces. The engine gives each piece a `corner` label. */
export function isSplit(cage: CageView, { cells }: GameView): boolean {
  return cage.cells.filter((cell) => cells[cell]?.corner !== undefined).length > 1;
}

/** Its rules other than figures, always in the same order. Each has a statement. */
export function statedNamesOf({ boxes, isJigsaw, isKiller, rules }: Mix): StatedName[] {
  const names: StatedName[] = tidyRules(rules);
  if (isJigsaw) names.push("jigsaw");
  else if (boxes?.[0] === 1) names.push("latin");
  if (isKiller) names.push("killer");
  return names;
}

/** Its rules as they are stored. A classic puzzle has none. */
export function ruleNamesOf(mix: Mix): RuleName[] {
  return [...statedNamesOf(mix), ...(mix.figures ? [mix.figures] : [])];
}

/** The titles of these rules, such as “Anti-king, Killer”, if there are any. */
export function kindNamed(names: RuleName[]): Value | undefined {
  const titles = names.map((name) => msg(`rule-${name}`));
  return titles.length > 0 ? msg("kind-titles", { titles }) : undefined;
}

export function kindOf(mix: Mix): Value | undefined {
  return kindNamed(ruleNamesOf(mix));
}

/** A reminder for the status, since most named rules leave no trace on the board. */
export function reminderOf({ mix }: GameView): Value | undefined {
  const kind = mix.rules.length > 0 ? kindOf(mix) : undefined;
  return kind && msg("kind-reminder", { kind });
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

export function variantMove(game: Game, mix: Mix, regions?: Regions, keepsLimits = true): Move {
  const boxes = mix.isJigsaw ? undefined : mix.boxes;
  const rules = tidyRules(mix.rules);
  const keepsCages = mix.isKiller;
  return game.wayTo({ kind: "setVariant", rules, boxes, regions, keepsCages, keepsLimits });
}
