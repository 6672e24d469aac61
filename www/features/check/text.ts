// What the check says, where the choice of a message takes some thought.

import type { GameView, Rules } from "../../engine/wasm";
import { VERDICTS } from "../../game/names";
import type { Status } from "../../ui/status";
import { cellAt, type Message, msg, sentences, type Value } from "../../wording";
import { clueMoveOf, indicesOf, mistyped, type Repair } from "./repair";

export function uniqueUnder(rules: Rules): { finding: Message; offer: Message } {
  const rule = msg(`rule-${rules}`);
  return { finding: msg("check-unique-under", { rule }), offer: msg("check-use-rule", { rule }) };
}

/** What is probably amiss, where nothing more is known. */
export function guess({ cages, figures }: GameView, fault: "mistyped" | "missing"): Message {
  if (figures.length > 0) return msg(`check-figure-or-clue-${fault}`);
  if (cages.length === 0) return msg(`check-clue-${fault}`);
  return msg(fault === "missing" ? "check-cage-or-clue-missing" : "check-sum-or-clue-mistyped");
}

export function suspects(clues: number, cages: number, areAllClashes: boolean): Message {
  if (cages > 0)
    return sentences(
      msg("check-several-things-wrong"),
      msg(clues > 0 ? "check-suspect-sums-and-clues" : "check-suspect-sums", { count: cages }),
    );
  return sentences(
    msg("check-several-clues-wrong"),
    areAllClashes ? msg("check-start-with-clashes") : msg("check-suspect-clues", { count: clues }),
  );
}

/** What a repair would do, and what it has done. `view` is the board before it. */
function tell(repair: Repair, view: GameView): { proposal: Message; done: Message } {
  const { cages, cells, labels, side } = view;
  if ("typed" in repair) {
    const { typed, numbers: fitting = [] } = repair;
    const args = { figure: mistyped(repair, view).name, typed, fitting };
    return { proposal: msg("repair-number", args), done: msg("repair-number.done", args) };
  }
  if ("sum" in repair) {
    const [first = 0] = indicesOf(repair.cells, view);
    const typed = cages[cells[first]?.cage ?? -1]?.sum ?? 0;
    const args = { cell: cellAt(first, side), typed, fitting: repair.sum };
    return { proposal: msg("repair-sum", args), done: msg("repair-sum.done", args) };
  }
  const move = clueMoveOf(repair, view);
  const labelOf = (symbol = -1): Value => labels[symbol] ?? "";
  const [cell, fitting] = [cellAt(move.cell, side), labelOf(move.symbol)];
  if (move.from !== undefined) {
    const args = { symbol: fitting, from: cellAt(move.from, side), to: cell };
    return { proposal: msg("repair-place", args), done: msg("repair-place.done", args) };
  }
  const args = { cell, typed: labelOf(cells[move.cell]?.symbol), fitting };
  return { proposal: msg("repair-symbol", args), done: msg("repair-symbol.done", args) };
}

export function proposal(repair: Repair, view: GameView): Message {
  return tell(repair, view).proposal;
}

export function repaired(repair: Repair, view: GameView, wasOnlyOne: boolean): Status {
  return {
    tone: repair.unique && wasOnlyOne ? "good" : "warning",
    headline: VERDICTS[repair.unique ? "unique" : "multiple"].headline,
    detail: sentences(tell(repair, view).done, !wasOnlyOne && msg("repair-undo-if-wrong")),
  };
}
