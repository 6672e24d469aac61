import {
  type Cell,
  type Repair as ClueRepair,
  type GameView,
  type Move,
  type SumRepair,
  symbolLabels,
} from "../../engine/wasm";

/** A change to one clue, or to one cage's sum. */
export type Repair = ClueRepair | SumRepair;

export function isOfSum(repair: Repair): repair is SumRepair {
  return "sum" in repair;
}

/** An answer counts rows and columns from 1, and the board numbers its cells from 0. */
export function indexOf({ row, col }: Cell, { side }: GameView): number {
  return (row - 1) * side + col - 1;
}

export function indicesOf(cells: Cell[], view: GameView): number[] {
  return cells.map((cell) => indexOf(cell, view));
}

export function moveOf(repair: Repair, view: GameView): Move & { kind: "setCage" | "repair" } {
  if (isOfSum(repair))
    return { kind: "setCage", cells: indicesOf(repair.cells, view), sum: repair.sum };
  const symbol = symbolLabels("A-Y").indexOf(repair.value);
  const from = repair.from && indexOf(repair.from, view);
  return { kind: "repair", cell: indexOf(repair, view), symbol, from };
}

/** The cells in which the slip would have been made. */
export function blamedCells(repair: Repair, view: GameView): number[] {
  return indicesOf(isOfSum(repair) ? repair.cells : [repair.from ?? repair], view);
}
