// What is said of a picture outside its own two screens.

import type { Verdict } from "../../engine/wasm";
import { VERDICTS } from "../../game/names";
import { facts, plural } from "../../ui/format";
import type { Message } from "../../ui/message";

export const OPENING: Message = { tone: "plain", headline: "Opening the picture…" };

export const NOT_FETCHED: Message = {
  tone: "bad",
  headline: "The picture reader could not be fetched",
  detail: "Check your connection, and reload the page. The board is unchanged.",
};

export const MAY_BE_MISREAD =
  "The picture was unclear in the flagged cells, so this may not be your puzzle.";

/** However sound its clues are, a reading with doubts is never good news. */
export function inDoubt(verdict: Verdict, count: number, detail: string): Message {
  return {
    tone: verdict === "none" ? "bad" : "warning",
    headline: facts(
      verdict !== "undecided" && VERDICTS[verdict].headline,
      plural(count, "# cell to check", "# cells to check"),
    ),
    detail,
  };
}

export function unchecked(count: number, hasPicture: boolean): string {
  return hasPicture
    ? plural(count, "# cell may be misread.", "# cells may be misread.")
    : plural(
        count,
        "Check the flagged cell against your page. To change it, choose Edit.",
        "Check the # flagged cells against your page. To change them, choose Edit.",
      );
}
