import type { Kind } from "../generated/hexadoku";
import type { AppState } from "./app";

/** All that decides how a cell is drawn. Its fields are plain, so that equal looks skip a redraw. */
export interface CellLook {
  cell: number;
  name: string;
  label: string;
  kind: Kind | "example";
  highlight: "selected" | "twin" | "seen" | undefined;
  flag: "clash" | "open" | undefined;
}

export function cellLooks({ board, cursor, solving }: AppState): CellLook[] {
  const { cells } = board.view.value;
  const selected = cursor.cell.value;
  const seen = selected === undefined ? undefined : board.cellsSeenBy(selected);
  const [first, second] = solving.alternatives.value;
  const preview = solving.alternatives.value[solving.previewed.value ?? -1];
  const symbols = preview ?? cells.map(({ symbol }) => symbol);

  const highlight = (cell: number): CellLook["highlight"] => {
    if (selected === undefined) return undefined;
    if (cell === selected) return "selected";
    if (symbols[cell] !== undefined && symbols[cell] === symbols[selected]) return "twin";
    return seen?.has(cell) ? "seen" : undefined;
  };
  const flag = (cell: number): CellLook["flag"] => {
    if (cells[cell]?.clashing) return "clash";
    return first?.[cell] === second?.[cell] ? undefined : "open";
  };

  return cells.map(({ kind }, cell) => ({
    cell,
    name: board.cellName(cell),
    label: board.labels.value[symbols[cell] ?? -1] ?? "",
    kind: preview && kind === "blank" ? "example" : kind,
    highlight: highlight(cell),
    flag: flag(cell),
  }));
}
