// What is said of a picture outside its own two screens.

import type { Verdict } from "../../engine/wasm";
import { VERDICTS } from "../../game/names";
import { detailed, type Question, type Status } from "../../ui/status";
import { facts, msg, sentences, type Value } from "../../wording";

export const OPENING: Status = { tone: "plain", headline: msg("scan-opening") };
export const NOT_FETCHED: Status = detailed("bad", "scan-not-fetched");

/**
 * It takes the place of the verdict, which would be another puzzle's. A saved game may name a kind
 * that this version does not know, which gets the message's default.
 */
export function unreadRule(kind: string, question?: Value): Status {
  const status = detailed("warning", "scan-unread", { kind });
  return { ...status, detail: sentences(status.detail, question) };
}

export function beforeSpoiling(count: number, yes: Value): Question {
  return {
    title: msg("scan-spoiling", { count }),
    detail: msg("scan-spoiling.detail"),
    yes,
    no: msg("scan-spoiling.no"),
  };
}

/** However sound its clues are, a reading with doubts is never good news. */
export function inDoubt(verdict: Verdict, count: number, detail: Value): Status {
  const known = verdict !== "undecided" && VERDICTS[verdict].headline;
  return {
    tone: verdict === "none" ? "bad" : "warning",
    headline: facts(known, msg("scan-to-check", { count })),
    detail,
  };
}
