import { msg, type Value } from "../wording";
import type { Board } from "./board";

/**
 * Why a puzzle that came with words or drawings that are not applied has no single solution. It
 * takes the place of any advice that would blame a clue.
 */
export function unappliedReason({ unappliedRules, unread }: Board): Value | undefined {
  if (unread.value) return msg("unapplied-in-picture");
  return unappliedRules.value ? msg("unapplied-in-text") : undefined;
}
