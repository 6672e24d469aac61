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
import { listed } from "../ui/format";

export const CLASSIC: Mix = { rules: [], isJigsaw: false, isKiller: false };

export interface Statement {
  title: string;
  statement: string;
}

export const JIGSAW: Statement = {
  title: "Jigsaw",
  statement: "Outlined regions take the place of the boxes.",
};
export const KILLER: Statement = {
  title: "Killer",
  statement: "The numbers in a dashed cage differ, and add up to its small number, if it has one.",
};
const SPLIT_CAGES: Statement = {
  title: "Split cages",
  statement: "Pieces with the same letter are one cage.",
};
export const LIMITS: Statement = {
  title: "Limits",
  statement: "A cell with small shaded symbols holds one of them.",
};
const NO_BOXES: Statement = { title: "No boxes", statement: "It is a Latin square." };

export function isClassic(view: GameView): boolean {
  return statementsOf(view).length === 0 && view.mix.boxes === undefined;
}

/** The rules beyond those of the rows, columns and boxes. */
export function statementsOf(view: GameView): Statement[] {
  const hasSplitCage = view.cages.some((cage) => isSplit(cage, view));
  return [...statementsFor(view.mix, view.limitCount > 0), ...(hasSplitCage ? [SPLIT_CAGES] : [])];
}

export function statementsFor(mix: Mix, hasLimits: boolean): Statement[] {
  return [...partsOf(mix), ...(hasLimits ? [LIMITS] : [])];
}

/** Each piece of a cage has a corner. */
export function isSplit(cage: CageView, { cells }: GameView): boolean {
  return cage.cells.filter((cell) => cells[cell]?.corner !== undefined).length > 1;
}

/** Such as “anti-king jigsaw killer”. It is empty for a classic puzzle. */
export function kindOf(mix: Mix): string {
  const titles = partsOf(mix).map((part) =>
    part === NO_BOXES ? "Latin" : part.title.toLowerCase(),
  );
  return titles.join(" ");
}

/** A reminder for the status, since most named rules leave no trace on the board. */
export function reminderOf({ mix }: GameView): string | undefined {
  return mix.rules.length > 0 ? `Rules: ${kindOf(mix)}.` : undefined;
}

export function ruleOf({ alphabet, houseKinds }: GameView): string {
  return `Each of ${alphabet} goes once in every ${listed(houseKinds)}.`;
}

/** A rule that is switched on displaces any that includes it, as both diagonals include one. */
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

function partsOf({ boxes, isJigsaw, isKiller, rules }: Mix): Statement[] {
  return [
    ...namedRules().filter(({ name }) => rules.includes(name)),
    ...(isJigsaw ? [JIGSAW] : boxes?.[0] === 1 ? [NO_BOXES] : []),
    ...(isKiller ? [KILLER] : []),
  ];
}
