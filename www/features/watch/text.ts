import type {
  Format,
  Frame,
  Grain,
  ItemBlock,
  Line,
  ProblemView,
  Strategy,
} from "../../engine/wasm";
import { VERDICTS } from "../../game/names";
import type { StorageTrouble } from "../../platform/storage";
import { facts, listed, number, plural } from "../../ui/format";
import type { Question, Status } from "../../ui/status";

export const SEARCHES: Record<Strategy, string> = {
  firstItem: "Textbook, first item",
  textbook: "Textbook, fewest options",
  learning: "Learning",
};

export const GRAINS: Record<Grain, string> = {
  placement: "By placement",
  cover: "By cover",
  link: "By link",
};

export const FORMATS: Record<Format, string> = { dlx: "Knuth’s format", matrix: "0s and 1s" };

/** A panel's title, and what runs down and across it. */
export const BLOCKS: Record<ItemBlock["kind"], [title: string, down: string, across: string]> = {
  cell: ["Cells", "row", "column"],
  row: ["Row × symbol", "row", "symbol"],
  column: ["Column × symbol", "column", "symbol"],
  box: ["Box × symbol", "box", "symbol"],
  region: ["Region × symbol", "region", "symbol"],
  diagonal: ["Diagonal × symbol", "", "symbol"],
  window: ["Window × symbol", "", "symbol"],
  cage: ["Symbol × cage, over each cage’s sum", "symbol", "cage"],
};

/** A line of an algorithm, whether it is indented, and the engine's names for it. */
export type ListedLine = [text: string, isIndented: boolean, ...lines: Line[]];

export function algorithmX(strategy: Strategy): ListedLine[] {
  const choice =
    strategy === "firstItem" ? "the first item left" : "the item with the fewest options";
  return [
    ["If no item is left: a solution. Go back.", false, "solution"],
    [`Choose ${choice}.`, false, "choose"],
    ["If it has no option: a dead end. Go back.", false, "deadEnd"],
    ["Cover the item.", false, "cover"],
    ["For each of its options:", false, "nextOption"],
    ["Place the option.", true, "force", "guess"],
    ["Cover the option’s other items.", true, "coverOthers"],
    ["Search what is left, from line 1.", true, "descend"],
    ["Uncover those items, in reverse.", true, "uncoverOthers"],
    ["Take the option back.", true, "takeBack"],
    ["Uncover the item.", false, "uncover"],
    ["Go back to line 9, or at the top, stop.", false, "end"],
  ];
}

export const LEARNING: ListedLine[] = [
  ["If an item has no option, or a nogood is broken:", false, "deadEnd"],
  ["If no guess is to blame, stop.", true, "end"],
  ["Learn a nogood, and jump back.", true, "learn"],
  ["If no item is left: a solution.", false, "solution"],
  ["Rule it out, and go back.", true, "takeBack", "nextOption"],
  ["If an item or a nogood forces an option, place it.", false, "force"],
  ["Or else, now and then, restart.", false, "restart"],
  ["Or else guess an option of recent dead ends.", false, "guess"],
  ["Cover the placed option’s items.", false, "coverOthers"],
  ["Unlink every option that is ruled out.", false, "drop"],
  ["Go on from line 1.", false, "descend"],
];

export const BAD_LINK: Status = {
  tone: "bad",
  headline: "That link to Watch is cut short or damaged",
  detail: "Ask for it again, and open the whole of it.",
};

export const PROBLEM_GONE: Status = {
  tone: "bad",
  headline: "That problem was too long for a link",
  detail: "This tab does not have it. Paste it or open its file again.",
};

export const NOT_KEPT: Record<StorageTrouble, string> = {
  full: "This problem is too large to keep, so a reload will lose it.",
  blocked: "The browser refuses to keep this problem, so a reload will lose it.",
};

export const REPLACE_TYPED: Question = {
  title: "Replace the problem that you typed?",
  detail: "The editor holds one problem at a time.",
  yes: "Replace it",
  no: "Keep it",
};

export const WRITING: Status = {
  tone: "plain",
  headline: "Your own exact-cover problem",
  detail: "Type it, paste it or open its file, and press Read it.",
};

export const PICKING: Status = {
  tone: "plain",
  headline: "Cover each item exactly once",
  detail: "Press an option to choose it, and again to drop it.",
};

export function sizeOf({ itemCount, optionCount, primaryCount }: ProblemView): string {
  const secondary =
    itemCount > primaryCount ? ` (${number(itemCount - primaryCount)} secondary)` : "";
  return `${plural(itemCount, "# item", "# items")}${secondary} and ${plural(optionCount, "# option", "# options")}`;
}

export function tooLarge(view: ProblemView): Status {
  return {
    tone: "plain",
    headline: "Too large to draw",
    detail: `It has ${sizeOf(view)}. Solve and Count still work.`,
  };
}

export function pickedMessage(twice: string[], missing: string[]): Status {
  if (twice.length > 0)
    return {
      tone: "bad",
      headline: `Covered more than once: ${listed(twice)}`,
      detail: "Press a chosen option to drop it.",
    };
  if (missing.length > 0) return { ...PICKING, headline: `Still to cover: ${listed(missing)}` };
  return { tone: "good", headline: "An exact cover", detail: "Each item is covered exactly once." };
}

export function solutionCount(count: number): string {
  return count === 0
    ? VERDICTS.none.headline
    : count === 1
      ? VERDICTS.unique.headline
      : `${number(count)} solutions`;
}

export function frameMessage(frame: Frame | undefined, isRushing: boolean): Status {
  const { step = 0, tick = 0, sentence = "" } = frame ?? {};
  if (frame?.line === "end") {
    const { tone, headline } =
      frame.board && frame.solutions > 1
        ? VERDICTS.multiple
        : {
            tone: VERDICTS[frame.solutions > 0 ? "unique" : "none"].tone,
            headline: solutionCount(frame.solutions),
          };
    return { tone, headline: facts(headline, plural(step, "# step", "# steps")), detail: sentence };
  }
  return {
    tone: "plain",
    headline: tick > 0 ? `Step ${number(step + 1)}, part ${number(tick)}` : `Step ${number(step)}`,
    detail: isRushing ? "Searching…" : sentence,
    isSilent: isRushing,
  };
}

export const LINKS_KEY =
  "A short arrow goes round to the other end. Green arrows have just changed. What is unlinked is hollow, and its own arrows are dashed.";

export const NOT_LOADED: Status = {
  tone: "bad",
  headline: "That file could not be loaded",
  detail: "It is unreadable or too large. Your text is unchanged.",
};
