import type { Doubt, GameView } from "../../engine/wasm";
import { facts, plural } from "../../ui/format";
import type { Status } from "../../ui/status";
import { cellBeyond } from "./doubts";
import type { Scanned } from "./scanner";
import { sizeName } from "./scanText";
import { cellsToCheck } from "./text";

export const PICK_A_DOUBT = "Select a flagged cell, or press Enter for the next.";
export const CAUGHT_UP = "Your saved game is now up to date.";

export const TYPING: Status = {
  tone: "plain",
  headline: "Type the clues from your picture",
  detail: "Skip passes over a blank. Then choose Done.",
};

export function invitation({ clueCount }: GameView, { scan }: Scanned): string {
  if (scan?.doubts.length) return "Every flagged cell has been checked.";
  return clueCount > 0
    ? "Compare each small blue symbol with the printed one beside it."
    : "Compare the blue sums and lines with the printed ones.";
}

export function rulesRead(kind: string): string {
  return `Rules: ${kind}.`;
}

function entries(count: number): string {
  return plural(count, "# entry", "# entries");
}

function wrongAmong(count: number, wrong: number): string {
  return `${entries(count)}, ${plural(wrong, "# is wrong", "# are wrong")}`;
}

export function standing(view: GameView, wrong: number, verdict: string): Status {
  const detail = `${verdict}.`;
  if (wrong > 0) return { tone: "bad", headline: wrongAmong(view.entryCount, wrong), detail };
  const headline = `${entries(view.entryCount)}, all right`;
  return view.standing === "won"
    ? { tone: "good", headline, detail: "You solved it." }
    : { tone: "good", headline: `${headline} so far`, detail };
}

/** The count leaves out the cells to check, which are neither right nor wrong. */
export function entriesToCheck(
  count: number,
  wrong: number,
  toCheck: number,
  detail: string,
): Status {
  const known = wrong > 0 ? plural(wrong, "# mistake", "# mistakes") : count > 0 && entries(count);
  return { tone: "warning", headline: facts(known, cellsToCheck(toCheck)), detail };
}

export function judged(cell: string, isWrong: boolean): string {
  return isWrong ? `${cell} is a mistake.` : `${cell} is right.`;
}

function groupIn({ mix }: GameView): string {
  return mix.isKiller ? "cage" : "region";
}

export function question(doubt: Doubt, view: GameView): string {
  const [cell, beyond] = [doubt.cell, cellBeyond(doubt, view.side)].map(
    (each) => view.cells[each ?? -1]?.name,
  );
  const written = `What is written in ${cell}?`;
  const border = `Are ${cell} and ${beyond} in one ${groupIn(view)}?`;
  const isBlank = (doubt.guess ?? doubt.symbol) === undefined;
  if (doubt.guess !== undefined && doubt.reason !== "handwriting") return written;
  return {
    unsure: `${cell} is unclear in the picture.`,
    changed: `${cell} was changed, so that the puzzle works.`,
    handwriting: isBlank ? `Is there a symbol in ${cell}?` : `Is ${cell} a clue, or your entry?`,
    clash: `${cell} clashes with another clue.`,
    cutOff: `${cell} is cut off in the picture.`,
    entry: written,
    sum: `What is the sum in ${cell}?`,
    borderRight: border,
    borderBelow: border,
  }[doubt.reason];
}

export function redrawing(selected: number): Status {
  const detail = selected > 1 ? "Type their sum." : "Select its cells, and type their sum.";
  return { tone: "plain", headline: "Draw the cage again", detail };
}

export function joining(view: GameView, isJoined: boolean): string {
  return isJoined ? `One ${groupIn(view)}` : `Two ${groupIn(view)}s`;
}

/** What is shown beside a piece of the picture: a symbol or a sum, or failing that a few words. */
interface AsRead {
  caption: string;
  symbol?: string | number | undefined;
  words: string;
}

export function sumAsRead(sum: string | number | undefined): AsRead {
  return { caption: "Sum", symbol: sum, words: "none" };
}

export function asRead(
  view: GameView,
  cell: number,
  doubt: Doubt | undefined,
  isEntry: boolean,
): AsRead {
  if (doubt && cellBeyond(doubt, view.side) !== undefined)
    return { caption: "Read as", words: joining(view, doubt.isJoined === true).toLowerCase() };
  const { kind, symbol } = view.cells[cell] ?? {};
  const shown = doubt?.guess ?? (kind === "solved" ? undefined : symbol);
  return {
    caption: isEntry ? "Your entry" : "Clue",
    symbol: view.labels[shown ?? -1],
    words: "blank",
  };
}

export function howToMend(doubt: Doubt | undefined, isSum: boolean): string {
  if (isSum) return "Type the printed sum.";
  if (doubt?.reason.startsWith("border")) return "Look inside the ring.";
  return doubt?.reason === "entry"
    ? "Choose what you see. Small marks count as nothing."
    : "Choose what you see, or Delete for a blank.";
}

export function sizeAndSymbols({ alphabet, side }: GameView, { scan }: Scanned): string {
  return scan ? `Read as ${sizeName(side)} in ${alphabet}.` : `Typing ${sizeName(side)}.`;
}

export function shaded(count: number): string {
  return plural(count, "# cell is shaded.", "# cells are shaded.");
}

/** `index` is −1 for a grid that the player has framed. */
export function whichGrid(index: number, count: number): string {
  return index < 0 ? `One of ${count} grids` : `Grid ${index + 1} of ${count}`;
}

export function gridCount(count: number): string {
  return `The picture has ${count} grids.`;
}
