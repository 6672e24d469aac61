import type { Kind, RepairView } from "../generated/hexadoku";
import type { AppState } from "./app";

/** All that decides how a cell is drawn. Its fields are plain, so that equal looks skip a redraw. */
export interface CellLook {
  cell: number;
  name: string;
  label: string;
  kind: Kind | "example";
  highlight: "pointed" | "selected" | "twin" | "seen" | undefined;
  flag: "clash" | "suspect" | "open" | undefined;
  /** The label that a repair would write here. */
  proposal: string | undefined;
}

export function cellLooks({ board, checking, cursor }: AppState): CellLook[] {
  const { cells } = board.view.value;
  const labels = board.labels.value;
  const selected = cursor.cell.value;
  const seen = selected === undefined ? undefined : board.cellsSeenBy(selected);
  const preview = checking.preview.value;
  const symbols = preview ?? cells.map(({ symbol }) => symbol);
  const pointed = checking.pointedRepair.value;
  const repairs = pointed ? [pointed] : checking.shownRepairs.value;
  const blamed = repairs.map(({ cell, from }: RepairView) => from ?? cell);
  const suspects = new Set([...blamed, ...(checking.report.value?.suspects ?? [])]);
  const open = new Set(checking.isJustBegun.value ? [] : checking.report.value?.open);

  const highlight = (cell: number): CellLook["highlight"] => {
    if (cell === pointed?.cell || cell === pointed?.from) return "pointed";
    if (selected === undefined) return undefined;
    if (cell === selected) return "selected";
    if (symbols[cell] !== undefined && symbols[cell] === symbols[selected]) return "twin";
    return seen?.has(cell) ? "seen" : undefined;
  };
  const flag = (cell: number): CellLook["flag"] => {
    if (cells[cell]?.clashing) return "clash";
    if (suspects.has(cell)) return "suspect";
    return open.has(cell) ? "open" : undefined;
  };

  return cells.map(({ kind }, cell) => ({
    cell,
    name: board.cellName(cell),
    label: labels[symbols[cell] ?? -1] ?? "",
    kind: preview && kind === "blank" ? "example" : kind,
    highlight: highlight(cell),
    flag: flag(cell),
    proposal: labels[repairs.find((repair) => repair.cell === cell)?.symbol ?? -1],
  }));
}
