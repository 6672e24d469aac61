import type { Board } from "./board";

/**
 * Why a puzzle that came with words or drawings that are not applied has no single solution. It
 * takes the place of any advice that would blame a clue.
 */
export function unappliedReason({ unappliedRules, unread }: Board): string | undefined {
  if (unread.value) return "Its picture probably shows a rule that could not be read.";
  return (
    unappliedRules.value &&
    "The setter’s words or drawings probably give a rule that is not applied."
  );
}
