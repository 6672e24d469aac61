import type { Move, RepairView, SumRepairView } from "../../engine/wasm";

/** A change to one clue, or to one cage's sum. */
export type Repair = RepairView | SumRepairView;

export function isOfSum(repair: Repair): repair is SumRepairView {
  return "sum" in repair;
}

export function moveOf(repair: Repair): Move {
  if (isOfSum(repair)) return { kind: "setCage", cells: repair.cells, sum: repair.sum };
  return { kind: "repair", cell: repair.cell, symbol: repair.symbol, from: repair.from };
}

/** The cells in which the slip would have been made. */
export function blamedCells(repair: Repair): number[] {
  return isOfSum(repair) ? repair.cells : [repair.from ?? repair.cell];
}
