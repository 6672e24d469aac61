import type { UpdateOf } from "../../engine/activity";
import type { GameView, Rules } from "../../engine/wasm";
import { givensOf, VERDICTS } from "../../game/names";
import { listed, plural, sentences } from "../../ui/format";
import type { Status } from "../../ui/status";
import { moveOf, type Repair } from "./repair";

export const IMPOSSIBLE_RULES = "No grid can keep these rules, whatever its clues.";
export const MARKS_UNUSED = "Only the clues were checked. The pencil marks rule out more.";
export const CHOOSE_PLAY = "Choose Play to begin.";
export const RETURN_TO_PLAY = "Choose Play to go on with your game.";
export const CUT_SHORT = "The check was stopped before its end.";

export function probablyMistyped(hasCages: boolean): string {
  return `A ${hasCages ? "sum or a clue" : "clue"} is probably mistyped.`;
}

export function probablyMissing(hasCages: boolean): string {
  return `A ${hasCages ? "cage or a clue" : "clue"} is probably missing. Dotted cells differ between solutions.`;
}

export function uniqueUnder(rules: Rules): { finding: string; offer: string } {
  return { finding: `As a ${rules} puzzle it has exactly one.`, offer: `Use ${rules} rules` };
}

export function cluesDecide(count: number): string {
  return plural(count, "Its one clue decides every cell.", "Its # clues decide every cell.");
}

export function moreCluesNeeded(view: GameView): string {
  return `${givensOf(view)} so far, and more are needed.`;
}

export function clash(cells: string[]): string {
  return `${listed(cells)} clash.`;
}

export function withoutCage(cells: string[]): string {
  return `${listed(cells)} ${cells.length > 1 ? "have" : "has"} no cage.`;
}

export function severalRepairs(count: number): string {
  return `${count} different repairs fit, and only your source can tell which is right.`;
}

export function repairsSoFar(count: number): string {
  return plural(
    count,
    "One repair fits so far, but there may be others.",
    "# different repairs fit so far, and there may be others.",
  );
}

export function suspects(count: number, cages: number, areAllClashes: boolean): string {
  if (cages > 0) {
    const sums = plural(cages, "the sum of the boxed cage", "the sums of the # boxed cages");
    const clues = count > 0 ? " and the boxed clues" : "";
    return `No single change helps, so at least two things are wrong. Check ${sums}${clues} first.`;
  }
  return sentences(
    "No single change helps, so at least two clues are wrong.",
    areAllClashes
      ? "Start with those that clash."
      : `The ${count} boxed clues cannot all be right: check them first.`,
  );
}

/** What a repair would do, and what it has done. `view` is the board before it. */
function tell(repair: Repair, view: GameView): { proposal: string; change: string } {
  const [{ cages, cells, labels }, move] = [view, moveOf(repair, view)];
  if (move.kind === "setCage") {
    const first = cells[move.cells[0] ?? -1];
    const [cage, typed] = [`The cage at ${first?.name}`, cages[first?.cage ?? -1]?.sum ?? 0];
    return {
      proposal: `${cage} is ${typed}; ${move.sum} would fit.`,
      change: `${cage} was changed from ${typed} to ${move.sum}.`,
    };
  }
  const [cell, from] = [cells[move.cell]?.name, cells[move.from ?? -1]?.name];
  const [typed, fitting] = [labels[cells[move.cell]?.symbol ?? -1], labels[move.symbol]];
  return from
    ? {
        proposal: `The ${fitting} in ${from} would fit in ${cell}.`,
        change: `The ${fitting} was moved from ${from} to ${cell}.`,
      }
    : {
        proposal: `${cell} is ${typed}; ${fitting} would fit.`,
        change: `${cell} was changed from ${typed} to ${fitting}.`,
      };
}

export function proposal(repair: Repair, view: GameView): string {
  return tell(repair, view).proposal;
}

export function repaired(repair: Repair, view: GameView, wasOnlyOne: boolean): Status {
  return {
    tone: repair.unique && wasOnlyOne ? "good" : "warning",
    headline: VERDICTS[repair.unique ? "unique" : "multiple"].headline,
    detail: sentences(tell(repair, view).change, !wasOnlyOne && "If your source disagrees, Undo."),
  };
}

export function count({ report, done, stopped }: UpdateOf<"count">, hasEntries: boolean): Status {
  const { count: solutions, exact } = report.answer;
  const entries = hasEntries && "Only the clues are counted, not your entries or marks.";
  if (!done)
    return { ...COUNTING, meter: plural(solutions, "# solution so far", "# solutions so far") };
  if (exact)
    return {
      tone: "plain",
      headline: plural(solutions, "Exactly # solution", "Exactly # solutions"),
      detail: sentences(entries),
    };
  return {
    tone: "plain",
    headline: plural(solutions, "At least # solution", "At least # solutions"),
    detail: sentences(stopped ? "The count was stopped." : "The count reached its limit.", entries),
  };
}

export const COUNTING: Status = { tone: "plain", headline: "Counting…" };
export const CHECKING: Status = { tone: "plain", headline: "Checking…" };
