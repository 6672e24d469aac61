import {
  type Cell,
  type Repair as ClueRepair,
  type Constraint,
  type FigureView,
  figureOf,
  type GameView,
  type Move,
  type NumberRepair,
  type SumRepair,
  symbolLabels,
} from "../../engine/wasm";
import type { Board } from "../../game/board";

/** A change to one clue, to one cage's sum, or to one figure's number. */
export type Repair = ClueRepair | SumRepair | NumberRepair;

export function figureIn({ cells, kind, numbers = [] }: Constraint, view: GameView): FigureView {
  const indices = Uint32Array.from(indicesOf(cells, view));
  return figureOf(kind, Uint32Array.from(numbers), indices, view.side);
}

export function mistyped(repair: NumberRepair, view: GameView): FigureView {
  return figureIn({ ...repair, numbers: repair.typed }, view);
}

/** An answer counts rows and columns from 1, and the board numbers its cells from 0. */
export function indexOf({ row, col }: Cell, { side }: GameView): number {
  return (row - 1) * side + col - 1;
}

export function indicesOf(cells: Cell[], view: GameView): number[] {
  return cells.map((cell) => indexOf(cell, view));
}

export function moveOf(repair: Repair, board: Board): Move {
  const view = board.view.value;
  if ("typed" in repair) {
    const [remove, add] = [[mistyped(repair, view).figure], [figureIn(repair, view).figure]];
    return { kind: "changeRules", remove, add };
  }
  if ("sum" in repair) return board.wayToCage(indicesOf(repair.cells, view), repair.sum);
  return clueMoveOf(repair, view);
}

export function clueMoveOf(repair: ClueRepair, view: GameView): Move & { kind: "repair" } {
  const symbol = symbolLabels("A-Y").indexOf(repair.value);
  const from = repair.from && indexOf(repair.from, view);
  return { kind: "repair", cell: indexOf(repair, view), symbol, from };
}

/** The cells in which the slip would have been made. */
export function blamedCells(repair: Repair, view: GameView): number[] {
  return indicesOf("cells" in repair ? repair.cells : [repair.from ?? repair], view);
}
