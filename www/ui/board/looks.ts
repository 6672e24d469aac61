import type { GameView, Kind } from "../../engine/wasm";

/** All that decides how a cell is drawn. Its fields are plain, so that equal looks skip a redraw. */
export interface CellLook {
  cell: number;
  name: string;
  label: string;
  kind: Kind | "example" | "forced" | "guess" | "stray";
  highlight?: "pointed" | "selected" | "twin" | "place" | "seen" | "base" | "cover" | "failed";
  flag?: "clash" | "wrong" | "suspect" | "witness" | "open" | "doubt";
  /** The pencil marks, as a bit for each symbol, and the one of them that stands out. */
  marks: number;
  litMark?: number | undefined;
  isPrize: boolean;
  /** The label that a repair would write here. */
  proposal?: string | undefined;
  /** The label that a watched search has just taken back. */
  gone?: string | undefined;
}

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

/** The game's cells under the layers. Where two layers set one field of a cell, the first counts. */
export function looksOf({ cells, labels }: GameView, layers: Layer[]): CellLook[] {
  const looks = cells.map(
    ({ name, symbol, kind, marks, isPrize }, cell): CellLook => ({
      cell,
      name,
      label: labels[symbol ?? -1] ?? "",
      kind,
      marks,
      isPrize,
    }),
  );
  for (const [cell, look] of layers.flat().reverse()) Object.assign(looks[cell] ?? {}, look);
  return looks;
}

export function symbolsIn(marks: number): number[] {
  const symbols: number[] = [];
  for (let symbol = 0; marks >> symbol; symbol++) if ((marks >> symbol) & 1) symbols.push(symbol);
  return symbols;
}
