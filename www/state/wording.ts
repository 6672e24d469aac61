// Numbers and lists as a player reads them.

import { type GameView, itemBlocks, type RepairView } from "../generated/hexadoku";

const LIST = new Intl.ListFormat("en-GB");
const MOST_NAMED = 6;

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function duration(millis: number): string {
  if (millis < 1) return "under 1 ms";
  return millis < 1000 ? `${Math.round(millis)} ms` : `${(millis / 1000).toFixed(1)} s`;
}

export function listed(names: string[]): string {
  if (names.length <= MOST_NAMED) return LIST.format(names);
  return LIST.format([...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} more`]);
}

/** A cell's name stays as it is. */
export function capitalised(sentence: string): string {
  return sentence.replace(/^[a-z](?!\d)/, (letter) => letter.toUpperCase());
}

export function clockTime(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (number: number): string => String(number).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

export function dateOf(time: number): string {
  return new Date(time).toLocaleDateString("en-GB", { dateStyle: "medium" });
}

export function ruleOf({ alphabet, puzzle }: GameView): string {
  const houses = LIST.format(
    itemBlocks(puzzle).flatMap(({ kind }) => (kind === "cell" ? [] : kind)),
  );
  return `Each of ${alphabet.replace("-", "–")} once in every ${houses}`;
}

/** Such as "diagonal jigsaw". */
export function variantOf({ rules, regions }: GameView): string {
  if (!regions) return rules;
  return rules === "classic" ? "jigsaw" : `${rules} jigsaw`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function repairText(
  { cell, symbol, from }: RepairView,
  { cells, labels }: GameView,
): string {
  const [name, fitting] = [cells[cell]?.name, labels[symbol]];
  if (from !== undefined) return `The ${fitting} in ${cells[from]?.name} would fit in ${name}`;
  const typed = cells[cell]?.kind === "clue" ? cells[cell].symbol : undefined;
  if (typed === undefined) return `${fitting} would fit in ${name}`;
  return `${name} is ${labels[typed]}; ${fitting} would fit`;
}
