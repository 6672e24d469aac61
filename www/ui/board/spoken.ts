import { cellAt, msg, t, type Value } from "../../wording";
import { type CellLook, COLOURS, symbolsIn } from "./looks";

/** A cell as a screen reader says it. */
export function spoken(cell: CellLook, labels: string[]): string {
  const { cageSize, cageSum, flag, highlight, label, limit, marks, proposal } = cell;
  const labelsIn = (symbols: number): string[] =>
    symbolsIn(symbols).map((symbol) => labels[symbol] ?? "");
  const colouredMarks = symbolsIn(marks).map((symbol) => {
    const colour = COLOURS[Number(cell.markColours?.[symbol]) - 1];
    return colour && msg("spoken-coloured-mark", { colour, symbol: labels[symbol] ?? "" });
  });
  const facts = [
    cellAt(cell.cell, labels.length),
    label,
    msg(`spoken-kind-${cell.kind}`),
    marks !== 0 && msg("spoken-marks", { symbols: labelsIn(marks) }),
    ...colouredMarks,
    cell.cornerMarks !== 0 && msg("spoken-corner-marks", { symbols: labelsIn(cell.cornerMarks) }),
    limit !== 0 && msg("spoken-limit", { symbols: labelsIn(limit) }),
    cageSize > 0 &&
      msg("spoken-cage", { count: cageSize, first: cellAt(cell.cageStart, labels.length) }),
    cageSize > 0 && (cageSum ? msg("spoken-sum", { sum: cageSum }) : msg("spoken-no-sum")),
    cell.figures,
    cell.isPrize && msg("spoken-prize"),
    COLOURS[cell.colour - 1],
    cell.isOnTrial && msg("spoken-on-trial"),
    highlight === "pair" && msg("spoken-pair"),
    highlight === "place" && msg("spoken-place"),
    flag && msg(flag === "wrong" && !label ? "spoken-true-mark-removed" : `spoken-flag-${flag}`),
    proposal && msg("spoken-proposal", { symbol: proposal }),
  ];
  return t("spoken-cell", { facts: facts.filter(Boolean) as Value[] });
}
