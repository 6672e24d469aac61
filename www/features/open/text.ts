import type { GameView, ReadPuzzle, Reason } from "../../engine/wasm";
import { givensOf } from "../../game/names";
import type { Source } from "../../game/navigation";
import type { StorageTrouble } from "../../platform/storage";
import { number, plural, sentences } from "../../ui/format";
import type { Question, Status } from "../../ui/status";

const UNREADABLE: Record<Source["origin"], string> = {
  paste: "That paste could not be read",
  link: "That link could not be read",
  file: "That file could not be read",
  typed: "That text could not be read",
};

export const NOT_LOADED = "The browser could not load it.";

export const ONE_FILE_AT_A_TIME: Status = {
  tone: "bad",
  headline: "Open one file at a time",
  detail: "The board is unchanged.",
};

export const LIST_NOT_KEPT: Record<StorageTrouble, string> = {
  full: "This list is too large to keep, so a reload will close it.",
  blocked: "The browser refuses to keep this list, so a reload will close it.",
};

export const TEXT_NOT_KEPT: Record<StorageTrouble, string> = {
  full: "This text is too large to keep, so a reload will lose it.",
  blocked: "The browser refuses to keep this text, so a reload will lose it.",
};

export const RESUMED = "You had started this puzzle, and your game is as you left it.";

export function tooLarge(bytes: number): string {
  return `The limit is ${bytes / 2 ** 20} MiB.`;
}

export function refused(origin: Source["origin"], cause: string, line?: number): Status {
  return {
    tone: "bad",
    headline: UNREADABLE[origin],
    detail: sentences(cause, line ? `Mend line ${line} below.` : "The board is unchanged."),
  };
}

export function whichRules(doubt: string): Status {
  return { tone: "plain", headline: "Which rules does it have?", detail: doubt };
}

export const REREADING: Status = {
  tone: "plain",
  headline: "The text to read",
  detail: "Change it, or choose its alphabet, and read it again.",
};

export const DISCARD_TEXT: Question = {
  title: "Discard your text?",
  detail: "It has not been read as a puzzle yet, so what you typed would be lost.",
  yes: "Discard it",
  no: "Keep mending",
};

export function reading(placesSoFar: number): Status {
  const meter =
    placesSoFar > 0 ? plural(placesSoFar, "# puzzle so far", "# puzzles so far") : undefined;
  return { tone: "plain", headline: "Reading…", meter };
}

export function openReadable(count: number): string {
  return plural(count, "Open the one readable puzzle", "Open the # readable puzzles");
}

export function unreadable(index: number, cause: string): Status {
  return { tone: "bad", headline: `Puzzle ${number(index + 1)} could not be read`, detail: cause };
}

export function passedOver(count: number): string {
  return plural(count, "# line was passed over.", "# lines were passed over.");
}

export function firstLinesOnly(shown: number, total: number): string {
  return `These are the first ${number(shown)} of ${number(total)}.`;
}

export const REASONS: Record<Reason, string> = {
  comment: "A comment",
  words: "Other text",
  spacer: "A spacer",
  heading: "A heading",
  solution: "A solution",
  section: "Another section",
};

export function readAs(
  { side, alphabet, assumed, blank, progress }: ReadPuzzle,
  view: GameView,
): string {
  const size = `${side}×${side}`;
  if (view.mix.isKiller || view.limitCount > 0) return `Read as ${size}, with ${givensOf(view)}.`;
  if (progress !== undefined)
    return `Read as a ${size} position in ${alphabet}, with its entries and marks.`;
  const how =
    blank === undefined
      ? `Read as ${size} in ${alphabet}, with no blanks.`
      : blank === ""
        ? `Read as ${size} in ${alphabet}, with empty places for blanks.`
        : `Read as ${size} in ${alphabet}, with “${blank}” for a blank.`;
  return sentences(how, assumed && "Other alphabets fit too.");
}
