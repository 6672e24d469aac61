import type { Doubt, GameView } from "../../engine/wasm";
import { detailed, type Status } from "../../ui/status";
import { cellAt, facts, type Message, msg, type Value } from "../../wording";
import { cellBeyond } from "./doubts";
import type { Scanned } from "./scanner";

/** What is left to do once the clues have one solution, and none is in doubt. */
export function invitation({ clueCount }: GameView, { scan }: Scanned): Message {
  if (!scan) return msg("scan-finish-typing");
  if (scan.doubts.length > 0) return msg("scan-all-checked");
  return msg(clueCount > 0 ? "scan-compare-clues" : "scan-compare-lines");
}

export function standing(view: GameView, wrong: number, verdict: Value): Status {
  const [count, detail] = [view.entryCount, msg("scan-verdict", { verdict })];
  if (wrong > 0)
    return { tone: "bad", headline: msg("scan-entries-wrong", { count, wrong }), detail };
  return view.standing === "won"
    ? detailed("good", "scan-entries-solved", { count })
    : { tone: "good", headline: msg("scan-entries-right", { count }), detail };
}

/** The count leaves out the cells to check, which are neither right nor wrong. */
export function entriesToCheck(
  count: number,
  wrong: number,
  toCheck: number,
  detail: Value,
): Status {
  const known =
    wrong > 0
      ? msg("scan-mistakes", { count: wrong })
      : count > 0 && msg("scan-entries", { count });
  return {
    tone: "warning",
    headline: facts(known, msg("scan-to-check", { count: toCheck })),
    detail,
  };
}

function groupIn({ mix }: GameView): "cage" | "region" {
  return mix.isKiller ? "cage" : "region";
}

export function question(doubt: Doubt, view: GameView): Message {
  const [cell, group] = [cellAt(doubt.cell, view.side), groupIn(view)];
  const written = msg("scan-ask-writing", { cell });
  const isBlank = (doubt.guess ?? doubt.symbol) === undefined;
  if (doubt.guess !== undefined && doubt.reason !== "handwriting") return written;
  return {
    unsure: msg("scan-ask-unclear", { cell }),
    changed: msg("scan-ask-changed", { cell }),
    handwriting: msg(isBlank ? "scan-ask-blank" : "scan-ask-whose", { cell }),
    clash: msg("scan-ask-clash", { cell }),
    cutOff: msg("scan-ask-cut-off", { cell }),
    entry: written,
    sum: msg("scan-ask-sum", { cell }),
    borderRight: msg("scan-ask-border-right", { cell, group }),
    borderBelow: msg("scan-ask-border-below", { cell, group }),
  }[doubt.reason];
}

export function joining(view: GameView, isJoined: boolean): Message {
  return msg(isJoined ? "scan-answer-joined" : "scan-answer-apart", { group: groupIn(view) });
}

/** What is shown beside a piece of the picture: a symbol or a sum, or failing that a few words. */
interface AsRead {
  caption: Message;
  symbol?: string | number | undefined;
  words: Message;
}

export function sumAsRead(sum: string | number | undefined): AsRead {
  return { caption: msg("scan-caption-sum"), symbol: sum, words: msg("scan-read-no-sum") };
}

export function asRead(
  view: GameView,
  cell: number,
  doubt: Doubt | undefined,
  isEntry: boolean,
): AsRead {
  if (doubt && cellBeyond(doubt, view.side) !== undefined)
    return { caption: msg("scan-caption-border"), words: joining(view, doubt.isJoined === true) };
  const { kind, symbol } = view.cells[cell] ?? {};
  const shown = doubt?.guess ?? (kind === "solved" ? undefined : symbol);
  return {
    caption: msg(isEntry ? "scan-caption-entry" : "scan-caption-clue"),
    symbol: view.labels[shown ?? -1],
    words: msg("scan-read-blank"),
  };
}

export function howToMend(doubt: Doubt | undefined, isSum: boolean): Message {
  if (isSum) return msg("scan-mend-sum");
  if (doubt?.reason.startsWith("border")) return msg("scan-mend-border");
  return msg(doubt?.reason === "entry" ? "scan-mend-entry" : "scan-mend-symbol");
}

export function sizeAndSymbols({ alphabet, side }: GameView, { scan }: Scanned): Message {
  const size = msg("scan-grid-size", { side });
  return scan ? msg("scan-read-as", { size, alphabet }) : msg("scan-typing-size", { size });
}
