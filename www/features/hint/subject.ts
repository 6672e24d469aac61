// Which cells a step or a link is about, so that a zoomed board and the magnifier can follow it.

import type { Diagram, LinkDiagram, Value } from "../../engine/wasm";

export interface Subject {
  /** The cell that must be in view. Without one, any of the others will do. */
  cell: number | undefined;
  /** What should be in view with it, as far as there is room. */
  around: number[];
}

/** The cell that the link settles, or else where it finds something left, or nothing left. */
export function subjectOfLink({ drawing, text }: LinkDiagram, side: number): Subject {
  const { arrows, bases, spots } = drawing;
  const forced = spots[arrows.findLast(({ forces }) => forces)?.to ?? -1];
  const own = spots.filter(({ cell }) => bases.includes(cell));
  const cell =
    (forced ?? spots.find(({ role }) => role === "true"))?.cell ??
    cellArguments(text, side).at(-1) ??
    (own.find(({ role }) => role === "possible") ?? own.find(({ role }) => role === "false"))
      ?.cell ??
    bases[0];
  return { cell, around: spots.map((spot) => spot.cell) };
}

export function subjectOfConclusion({ place, remove }: Diagram): Subject {
  const around = [...place, ...remove].map(([cell]) => cell);
  return { cell: around[0], around };
}

/** The cells that a message and those inside it have as `$cell`. */
function cellArguments(value: Value, side: number, name = ""): number[] {
  if (typeof value !== "object") return [];
  if (Array.isArray(value)) return value.flatMap((each) => cellArguments(each, side));
  if ("row" in value) return name === "cell" ? [(value.row - 1) * side + value.column - 1] : [];
  return Object.entries(value.args).flatMap(([key, each]) => cellArguments(each, side, key));
}
