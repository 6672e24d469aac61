import type { UpdateOf } from "../../engine/activity";
import type { Diagram, LinkDiagram, Role } from "../../engine/wasm";
import { duration, facts, sentences } from "../../ui/format";
import type { Status } from "../../ui/status";
import type { Scene } from "./scene";

export const PRESS_AGAIN = "Press Hint again for more.";
export const PRESS_FOR_MISTAKES = "Press Hint again to see where.";

export const RULE_MAY_BE_MISSING = "A rule may be missing.";

export const NOTHING_LEFT: Status = {
  tone: "good",
  headline: "Nothing is left to find",
  detail: "Every cell is filled.",
};

export const UNSOUND: Record<"multiple" | "none", Status> = {
  multiple: {
    tone: "warning",
    headline: "No hint: several solutions",
    detail: "A hint needs a puzzle with exactly one. Something is probably missing.",
  },
  none: {
    tone: "bad",
    headline: "No hint: no solution",
    detail: "Something is probably mistyped. Mend that first.",
  },
};

/** Where the clues cannot be changed. */
export const BADLY_PUBLISHED =
  "The fault is in the puzzle as published, not in your entries. The full page can look for it.";

export function thinking(update: UpdateOf<"hint"> | undefined): Status {
  const trying = update?.report.trying;
  return {
    tone: "plain",
    headline: "Thinking…",
    meter: update && facts(trying && `Trying: ${trying}`, duration(update.millis)),
  };
}

export function madeByHand({ finding, place, technique }: Diagram): Status {
  const next = place.length === 0 && "Press Hint for the next step.";
  return {
    tone: "good",
    headline: "That’s it",
    detail: sentences(`${technique}: ${finding}`, next),
  };
}

export function placeInPlan(index: number, total: number): string {
  return total > 1 ? `Step ${index + 1} of ${total}` : "One step";
}

export function placeInChain({ label }: LinkDiagram, total: number): string {
  return `Link ${label} of ${total}`;
}

/** A legend for the less obvious parts of a scene. */
export function keyTo({ arrows, spots }: Scene): string {
  const drawn = arrows.filter(({ from, to }) => spots[from]?.cell !== spots[to]?.cell);
  const has = (role: Role): boolean => spots.some((spot) => spot.role === role);
  return sentences(
    spots.some(({ label, role }) => label && role !== "false") &&
      "A small number is the link that put the symbol there.",
    drawn.some(({ forces }) => forces) && "A solid arrow forces a symbol.",
    drawn.some(({ forces }) => !forces) && "A dashed arrow rules one out.",
    has("fin") && "A fin is drawn as a square.",
    has("removedEarlier") && "Grey struck symbols are already ruled out.",
  );
}
