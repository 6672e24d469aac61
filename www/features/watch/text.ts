import type { Frame, Grid, ItemBlock, Strategy } from "../../engine/wasm";
import { SHOWCASE } from "../../game/examples";
import { VERDICTS } from "../../game/names";
import { facts, number, plural } from "../../ui/format";
import type { Message } from "../../ui/message";

export const SEARCHES: Record<Strategy, string> = {
  firstItem: "Textbook, first item",
  textbook: "Textbook, fewest options",
  learning: "Learning",
};

export const EXAMPLE_NAMES = new Map<Grid, string>([
  [SHOWCASE.gentle, "No guess needed"],
  [SHOWCASE.fewGuesses, "A few guesses"],
  [SHOWCASE.stubborn, "Textbook drowns"],
  ["AB....A....CD...", "4×4, with its links"],
]);

export const BLOCKS: Record<ItemBlock["kind"], string> = {
  cell: "Cells",
  row: "Row × symbol",
  column: "Column × symbol",
  box: "Box × symbol",
  region: "Region × symbol",
  diagonal: "Diagonal × symbol",
  window: "Window × symbol",
  cage: "Symbol × cage, over each cage’s sum",
};

export function frameMessage(frame: Frame | undefined, isRushing: boolean): Message {
  const { step = 0, verdict = "undecided", sentence = "" } = frame ?? {};
  if (verdict !== "undecided") {
    const { tone, headline } = VERDICTS[verdict];
    return { tone, headline: facts(headline, plural(step, "# step", "# steps")), detail: sentence };
  }
  return {
    tone: "plain",
    headline: `Step ${number(step)}`,
    detail: isRushing ? "Searching…" : sentence,
    isSilent: isRushing,
  };
}
