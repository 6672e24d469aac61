import type { Scan } from "../../engine/picture/types";
import { symbolLabels } from "../../engine/wasm";
import { plural } from "../../ui/format";
import type { Message } from "../../ui/message";
import type { Reason } from "./doubts";
import { sizeName } from "./scanText";

export const COMPARE = "Compare each small blue symbol with the printed one beside it.";
export const ALL_CHECKED = "Every marked cell has been checked.";
export const STEP_ON = "Select a marked cell, or press Enter for the next.";

export const TYPING: Message = {
  tone: "plain",
  headline: "Type the clues from your picture",
  detail: "Skip passes over a blank. Then choose Done.",
};

export function whyDoubted(reason: Reason, cell: string): string {
  return {
    unsure: `${cell} is unclear in the picture.`,
    changed: `${cell} was changed, so that the puzzle works.`,
    handwriting: `${cell} may be handwriting, which is no clue.`,
    clash: `${cell} clashes with another clue.`,
    cutOff: `${cell} is cut off in the picture.`,
  }[reason];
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

export function shaded(count: number): string {
  return plural(count, "# cell is shaded.", "# cells are shaded.");
}

export function gridCount(count: number): string {
  return `The picture has ${count} grids.`;
}
