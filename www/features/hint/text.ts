import type { Message } from "../../ui/message";

export const PRESS_AGAIN = "Press Hint again for more.";
export const PRESS_FOR_MISTAKES = "Press Hint again to see where.";

export const THINKING: Message = { tone: "plain", headline: "Thinking…" };

export const NOTHING_LEFT: Message = {
  tone: "good",
  headline: "Nothing is left to find",
  detail: "Every cell is filled.",
};

export const UNSOUND: Record<"multiple" | "none", Message> = {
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

export const ONLY_SINGLES: Message = {
  tone: "plain",
  headline: "Only singles are left",
  detail: "There is no harder step to skip to. Next goes on one step at a time.",
};

export const ONLY_SINGLES_SO_FAR: Message = {
  tone: "plain",
  headline: "Only singles so far",
  detail: "The later steps are still being found. Try again in a moment.",
};

export function placeInPlan(index: number, total: number): string {
  return total > 1
    ? `Step ${index + 1} of ${total} to the next symbol`
    : "One step to the next symbol";
}

export function placeInWalk(index: number, total: number, isWhole: boolean): string {
  return isWhole ? `Step ${index + 1} of ${total}` : `Step ${index + 1} of ${total} so far`;
}
