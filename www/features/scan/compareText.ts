import type { Scan } from "../../engine/scanning/types";
import { type Alphabet, type Doubt, symbolLabels } from "../../engine/wasm";
import { plural } from "../../ui/format";
import type { Message } from "../../ui/message";
import { sizeName } from "./scanText";

export const COMPARE = "Compare each small blue symbol with the printed one beside it.";
export const ALL_CHECKED = "Every flagged cell has been checked.";
export const PICK_A_DOUBT = "Select a flagged cell, or press Enter for the next.";

export const TYPING: Message = {
  tone: "plain",
  headline: "Type the clues from your picture",
  detail: "Skip passes over a blank. Then choose Done.",
};

export function whyDoubted({ reason, symbol }: Doubt, cell: string): string {
  return {
    unsure: `${cell} is unclear in the picture.`,
    changed: `${cell} was changed, so that the puzzle works.`,
    handwriting:
      symbol === undefined
        ? `${cell} was left out as handwriting. If it is printed, choose its symbol.`
        : `${cell} was taken for print. If it is handwritten, delete it.`,
    clash: `${cell} clashes with another clue.`,
    cutOff: `${cell} is cut off in the picture.`,
  }[reason];
}

/** The label of the button that keeps a cell as it is. */
export function confirming(doubt: Doubt | undefined): string {
  if (doubt?.reason !== "handwriting") return "It’s right";
  return doubt.symbol === undefined ? "Leave out" : "It’s printed";
}

export function leftOut({ handwritten: { length } }: Scan): string | false {
  return (
    length > 0 &&
    plural(length, "# handwritten cell was left out.", "# handwritten cells were left out.")
  );
}

export function readAs({ alphabet }: Scan): string {
  return `Read as ${sizeName(symbolLabels(alphabet).length)} in ${alphabet}.`;
}

export function typingIn(alphabet: Alphabet): string {
  return `Typing ${sizeName(symbolLabels(alphabet).length)} in ${alphabet}.`;
}

export function shaded(count: number): string {
  return plural(count, "# cell is shaded.", "# cells are shaded.");
}

export function gridCount(count: number): string {
  return `The picture has ${count} grids.`;
}
