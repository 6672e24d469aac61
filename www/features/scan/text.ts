// What is said of a picture outside its own two screens.

import type { Unread } from "../../engine/scanning/types";
import type { Verdict } from "../../engine/wasm";
import { VERDICTS } from "../../game/names";
import { facts, plural, sentences } from "../../ui/format";
import type { Question, Status } from "../../ui/status";

export const OPENING: Status = { tone: "plain", headline: "Opening the picture…" };

export const NOT_FETCHED: Status = {
  tone: "bad",
  headline: "The picture reader could not be fetched",
  detail: "Check your connection, and reload the page. The board is unchanged.",
};

export const MAY_BE_MISREAD =
  "The picture was unclear in the flagged cells, so this may not be your puzzle.";

const UNREAD: Record<Unread, string> = {
  markings: "lines or shapes",
  shading: "shaded cells",
  outsideClues: "numbers outside the grid",
  regions: "regions",
  cages: "cages",
};

/** It takes the place of the verdict, which would be another puzzle's. */
export function unreadRule(kind: string, question?: string): Status {
  // A saved game may name a kind that this version does not know.
  const seen = Object.hasOwn(UNREAD, kind) ? UNREAD[kind as Unread] : UNREAD.markings;
  return {
    tone: "warning",
    headline: "A rule may be missing",
    detail: sentences(`The picture has ${seen} that could not be read.`, question),
  };
}

export function beforeSpoiling(count: number, yes: string): Question {
  return {
    title: plural(count, "# entry is not checked yet", "# entries are not checked yet"),
    detail: "This may give away what belongs in a flagged cell.",
    yes,
    no: "Go back",
  };
}

export function cellsToCheck(count: number): string {
  return plural(count, "# cell to check", "# cells to check");
}

/** However sound its clues are, a reading with doubts is never good news. */
export function inDoubt(verdict: Verdict, count: number, detail: string): Status {
  return {
    tone: verdict === "none" ? "bad" : "warning",
    headline: facts(verdict !== "undecided" && VERDICTS[verdict].headline, cellsToCheck(count)),
    detail,
  };
}

/** Entries are changed in Play, and all else in Edit. */
export function unchecked(count: number, hasPicture: boolean, areEntries: boolean): string {
  if (hasPicture) return plural(count, "# cell may be misread.", "# cells may be misread.");
  return sentences(
    plural(
      count,
      "Check the flagged cell against your page.",
      "Check the # flagged cells against your page.",
    ),
    areEntries ? "Type what you wrote." : "To change a clue or a rule, choose Edit.",
  );
}
