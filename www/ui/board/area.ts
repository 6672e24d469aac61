// The parts of the board that the magnifier can show.

import type { GameView } from "../../engine/wasm";
import { type Area, MAGNIFIED, type Magnified } from "./zoom";

type Geometry = Pick<GameView, "boxCols" | "boxRows" | "cells" | "side">;

export function holds({ cells, side }: Geometry, area: Area, cell: number): boolean {
  if (area.kind === "row") return Math.floor(cell / side) === Math.floor(area.cell / side);
  if (area.kind === "column") return cell % side === area.cell % side;
  return cells[cell]?.box === cells[area.cell]?.box;
}

/** An area that holds all these cells, if there is one. Of several, it is the preferred kind. */
export function areaAround(
  view: Geometry,
  cells: number[],
  preferred: Magnified,
): Area | undefined {
  const [cell] = cells;
  if (cell === undefined) return undefined;
  return [preferred, ...MAGNIFIED]
    .map((kind) => ({ kind, cell }))
    .find((area) => cells.every((each) => holds(view, area, each)));
}

/** A rectangle of the board, by its first cell and its size. */
export interface Stretch {
  row: number;
  col: number;
  rows: number;
  cols: number;
}

/**
 * The area in the shape of a box. A row or column is cut where it crosses into the next box, and
 * its stretches lie side by side. The cells are in reading order.
 */
export function fold(view: Geometry, area: Area): { cells: number[]; stretches: Stretch[] } {
  const { boxCols, boxRows, side } = view;
  const inOrder = [...view.cells.keys()].filter((cell) => holds(view, area, cell));
  const [rows, cols] = [area.kind === "row" ? 1 : boxRows, area.kind === "column" ? 1 : boxCols];
  const stretches = inOrder
    .filter((_, index) => index % (rows * cols) === 0)
    .map((first) => ({ row: Math.floor(first / side), col: first % side, rows, cols }));
  const cells =
    area.kind === "column"
      ? inOrder.map((_, at) => inOrder[(at % boxCols) * boxRows + Math.floor(at / boxCols)] ?? 0)
      : inOrder;
  return { cells, stretches };
}
