import type { GameView, Kind } from "../../engine/wasm";
import { msg, t, type Value } from "../../wording";

/** All that decides how a cell is drawn. Its fields are plain, so that equal looks skip a redraw. */
export interface CellLook {
  cell: number;
  label: string;
  kind: Kind | "example" | "forced" | "guess" | "stray";
  highlight?:
    | "pointed"
    | "selected"
    | "twin"
    | "place"
    | "pair"
    | "seen"
    | "base"
    | "cover"
    | "failed";
  flag?: "clash" | "wrong" | "suspect" | "witness" | "open" | "uncaged" | "doubt" | undefined;
  /** The centre and corner marks, as a bit for each symbol, and the symbol that stands out. */
  marks: number;
  cornerMarks: number;
  litMark?: number | undefined;
  /** The symbols that the puzzle limits it to, in the same way, or 0 if it has no limit. */
  limit: number;
  /** Its cage's number of cells, first cell and sum. Each is 0 if there is none. */
  cageSize: number;
  cageStart: number;
  cageSum: number;
  /** The figures that it is part of, in words. */
  figures: string | undefined;
  /** Whether one of those has a dot or a sign on its edge. */
  isInked: boolean;
  /** The sum in its corner. */
  corner: string | undefined;
  isPrize: boolean;
  /** The player's colour, from 1, or 0 for none. */
  colour: number;
  /** The colour of each symbol's mark, as a digit. */
  markColours: string | undefined;
  /** Whether its entry was made after the bookmark was set. */
  isOnTrial: boolean;
  /** The label that a repair would write here. */
  proposal?: string | undefined;
  /** The label that a watched search has just taken back. */
  gone?: string | undefined;
}

/** The names of the player's colours, from colour 1. */
export const COLOURS = ([1, 2, 3, 4] as const).map((colour) => msg(`board-colour-${colour}`));

/** What is drawn over some cells. */
export type Layer = [cell: number, look: Partial<CellLook>][];

export function layer(
  cells: Iterable<number | undefined> | undefined,
  look: Partial<CellLook>,
): Layer {
  return [...(cells ?? [])].flatMap((cell) => (cell === undefined ? [] : [[cell, look]]));
}

/** Draws symbols that are not the game's own. */
export function symbolLayer(
  { labels }: GameView,
  pairs: [cell: number, symbol: number][],
  kind: CellLook["kind"],
): Layer {
  return pairs.map(([cell, symbol]) => [cell, { label: labels[symbol] ?? "", kind, marks: 0 }]);
}

/**
 * The game's cells under the layers. Where two layers set one field of a cell, the first counts,
 * except that a dot never hides a cell to check. A layer that replaces a cell's symbol or its
 * limit has taken the cell over, so the corner marks go too.
 */
export function looksOf(view: GameView, layers: Layer[]): CellLook[] {
  const [{ cages, cells, labels, sketch }, figures] = [view, figuresByCell(view)];
  const looks = cells.map((view, cell): CellLook => {
    const cage = cages[view.cage ?? -1];
    return {
      cell,
      label: labels[view.symbol ?? -1] ?? "",
      kind: view.kind,
      marks: view.marks,
      cornerMarks: view.cornerMarks,
      limit: view.limit,
      cageSize: cage?.cells.length ?? 0,
      cageStart: cage?.cells[0] ?? 0,
      cageSum: cage?.sum ?? 0,
      figures: figures[cell] && t("spoken-cell", { facts: figures[cell] }),
      isInked: sketch.inked.includes(cell),
      corner: view.corner,
      isPrize: view.isPrize,
      colour: view.colour,
      markColours: view.markColours,
      isOnTrial: view.isOnTrial,
    };
  });
  for (const [cell, look] of layers.flat().reverse()) {
    const isDot = look.flag === "open" || look.flag === "uncaged";
    if (isDot && looks[cell]?.flag === "doubt") continue;
    const takesOver = "label" in look || "limit" in look;
    Object.assign(looks[cell] ?? {}, takesOver && { cornerMarks: 0 }, look);
  }
  return looks;
}

function figuresByCell({ figures }: GameView): Value[][] {
  const all: Value[][] = [];
  for (const { cells, name: figure } of figures)
    for (const [index, cell] of cells.entries()) {
      const fact = msg("spoken-figure", { figure, place: index + 1, count: cells.length });
      all[cell] = [...(all[cell] ?? []), fact];
    }
  return all;
}

export function symbolsIn(marks: number): number[] {
  const symbols: number[] = [];
  for (let symbol = 0; marks >> symbol; symbol++) if ((marks >> symbol) & 1) symbols.push(symbol);
  return symbols;
}

/** Whether some symbol takes two characters to write, as in 1-16. */
export function hasWideLabels(labels: string[]): boolean {
  return labels.some((label) => label.length > 1);
}

/** The pattern of the keypad. It is near to a square, whatever the boxes are. */
export function patternOf(side: number): { cols: number; rows: number } {
  const cols = Math.ceil(Math.sqrt(side));
  return { cols, rows: Math.ceil(side / cols) };
}

/**
 * How to draw a symbol of a cell's limit: `plain` if the cell has no marks, or else by whether the
 * symbol is one. Undefined for a symbol outside the limit.
 */
export function limitLook(
  symbol: number,
  marks: number,
  limit: number,
): "plain" | "marked" | "unmarked" | undefined {
  if (((limit >> symbol) & 1) === 0) return undefined;
  return marks === 0 ? "plain" : (marks >> symbol) & 1 ? "marked" : "unmarked";
}
