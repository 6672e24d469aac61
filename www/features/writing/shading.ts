import type { Board } from "../../game/board";
import type { Brush } from "../../game/brush";
import type { CagePen } from "../../game/cagePen";
import type { Cursor } from "../../game/cursor";
import type { Part } from "../../game/screen";
import type { Spotlight } from "../../game/spotlight";
import { type Layer, layer } from "../../ui/board/looks";

interface Needs {
  board: Board;
  brush: Brush;
  cagePen: CagePen;
  cursor: Cursor;
  spotlight: Spotlight;
}

/**
 * Shades what relates to the selection: the cells it sees, its symbol elsewhere, and that symbol's
 * places.
 */
export class Shading implements Part {
  constructor(private readonly needs: Needs) {}

  layers(): Layer[] {
    const { board, brush, cagePen, cursor, spotlight } = this.needs;
    const selected = cursor.cells.value;
    const lone = selected.length === 1 ? selected[0] : undefined;
    const lit = spotlight.symbol.value ?? brush.symbol.value ?? board.symbolIn(lone);
    const unselected = (cells: Iterable<number>): number[] =>
      [...cells].filter((cell) => !selected.includes(cell));
    if (cagePen.isOn.value) return [layer(unselected(cagePen.cells.value), { highlight: "twin" })];
    const showsHouses = lone !== undefined && spotlight.symbol.value === undefined;
    const houses = layer(showsHouses ? unselected(board.game.cellsSeenBy(lone)) : [], {
      highlight: "seen",
    });
    const pairs = layer(spotlight.pairs.value, { highlight: "pair" });
    if (lit === undefined) return [pairs, houses];
    const marked = board.cellsWhere(
      ({ marks, cornerMarks }) => (((marks | cornerMarks) >> lit) & 1) === 1,
    );
    return [
      layer(spotlight.places.value, { highlight: "place" }),
      layer(unselected(board.cellsWhere(({ symbol }) => symbol === lit)), { highlight: "twin" }),
      layer(marked, { litMark: lit }),
      pairs,
      houses,
    ];
  }
}
