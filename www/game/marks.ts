import type { CellView } from "../engine/wasm";

/**
 * A centre mark says “this cell is one of these”, and a corner mark “this symbol goes in one of
 * these cells”.
 */
export type MarkKind = "centre" | "corner";

/** The mark that a symbol makes while these modifiers are held, if any. */
export function markForModifiers(isAlt: boolean, isShifted: boolean): MarkKind | undefined {
  if (!isAlt) return undefined;
  return isShifted ? "corner" : "centre";
}

/** The marks of this kind that a cell shows, as a bit for each symbol. */
export function marksOf(cell: CellView, kind: MarkKind): number {
  return kind === "centre" ? cell.marks : cell.cornerMarks;
}

/** Those that all the blank cells show. Writing one of them again removes it. */
export function sharedMarks(cells: CellView[], kind: MarkKind): number {
  const each = cells.flatMap((cell) => (cell.kind === "blank" ? [marksOf(cell, kind)] : []));
  return each.reduce((shared, marks) => shared & marks, each[0] ?? 0);
}
