import type { CellView, GameView } from "../../engine/wasm";
import { reminderOf } from "../../game/rules";
import { clockTime, listed, plural, sentences } from "../../ui/format";
import type { Status } from "../../ui/status";

function toGo(cells: number): string {
  return plural(cells, "# cell to go.", "# cells to go.");
}

export function underWay(name: string, view: GameView): Status {
  return {
    tone: "plain",
    headline: name,
    detail: sentences(toGo(view.blankCount), reminderOf(view)),
  };
}

export function won(seconds: number | undefined): Status {
  return {
    tone: "good",
    headline: "You solved it",
    detail:
      seconds === undefined
        ? "Every cell is right."
        : `Every cell is right, after ${clockTime(seconds)}.`,
  };
}

export function entryClashes(cells: CellView[]): Status {
  const names = listed(cells.map(({ name }) => name));
  // One cell alone can clash only with its limit or its cage's sum.
  const rule = cells[0]?.limit ? "its limit or cage" : "its cage’s sum";
  const detail = cells.length > 1 ? `${names} clash.` : `${names} does not fit ${rule}.`;
  return { tone: "bad", headline: "An entry clashes", detail };
}

export function places(label: string, count: number): Status {
  return {
    tone: "plain",
    headline: plural(count, `${label} has # possible place`, `${label} has # possible places`),
    detail: "Select another symbol on the board to see where it can go.",
  };
}

export function pairs(count: number): Status {
  return {
    tone: "plain",
    headline: plural(count, "# cell has two candidates", "# cells have two candidates"),
    detail: "Pairs, under More, turns their shading off.",
  };
}

export function withWrongEntries(message: Status, count: number): Status {
  const too = count > 0 && plural(count, "# entry is wrong too.", "# entries are wrong too.");
  return { ...message, detail: sentences(message.detail, too) };
}

export const UNSTRUCK: Status = {
  tone: "good",
  headline: "The marks are back",
  detail: "Where one was missing, the cell has all its candidates again.",
};

export const BOOKMARKED: Status = {
  tone: "plain",
  headline: "Bookmark set",
  detail: "Entries from now on are underlined, and More has the way back.",
};

export const AT_BOOKMARK: Status = {
  tone: "plain",
  headline: "Back at the bookmark",
  detail: "Undo returns to what you tried.",
};

export const NO_BOOKMARK: Status = {
  tone: "plain",
  headline: "There is no bookmark",
  detail: "Set one under More before you try something.",
};

export const NO_SYMBOL_LIT: Status = {
  tone: "plain",
  headline: "Places",
  detail: "Select a symbol on the board to see where it can go.",
};

export function noMistake({ blankCount }: GameView): Status {
  return { tone: "good", headline: "No mistake so far", detail: toGo(blankCount) };
}

export const GONE_BACK: Status = {
  tone: "good",
  headline: "Back before your first mistake",
  detail: "No mistake is left. Undo returns to where you were.",
};

export const STARTED_AGAIN: Status = {
  tone: "plain",
  headline: "Started again",
  detail: "Undo brings back your entries and your time.",
};

export const STARTED_AS_RECEIVED: Status = {
  tone: "plain",
  headline: "Started again",
  detail: "This progress came with the puzzle. “Start from the clues”, under More, clears it too.",
};

export const SELECT_TO_REVEAL: Status = {
  tone: "plain",
  headline: "Select the cell to reveal",
  detail: "Then choose “Reveal this cell” again.",
};

export const SELECT_PRIZE_CELLS: Status = {
  tone: "plain",
  headline: "Select the prize cells",
  detail: "Then choose “Add prize cells” again.",
};

export function revealed(cell: string, label: string): Status {
  return { tone: "plain", headline: `${cell} is ${label}` };
}

export function prizeCount(count: number): string {
  return plural(count, "# prize cell", "# prize cells");
}

export const CODE_COPIED: Status = { tone: "good", headline: "The code is copied" };

export const CODE_NOT_COPIED: Status = {
  tone: "warning",
  headline: "The browser would not copy the code",
  detail: "Select it and copy it yourself.",
};
