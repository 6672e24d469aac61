import type { JSX } from "preact";
import { BoardLines } from "./BoardLines";
import type { BoardProps } from "./BoardView";
import { CellView } from "./CellView";
import { useSelecting } from "./useSelecting";
import type { Zoom } from "./zoom";

/** The selected box, large enough for fingers. It only repeats the board, so screen readers skip it. */
export function Magnifier({
  view,
  looks,
  selection,
  touching,
  children,
}: BoardProps & { zoom: Zoom }): JSX.Element {
  const { boxCols, boxRows, cells, labels, side } = view;
  const selected = selection.cells.value;
  const box = cells[selected.at(-1) ?? 0]?.box;
  const shown = looks.filter(({ cell }) => cells[cell]?.box === box);
  const corner = shown[0]?.cell ?? 0;
  const [col, row] = [corner % side, Math.floor(corner / side)];
  return (
    <div class="magnifier" aria-hidden="true" {...useSelecting(selection, touching)}>
      {shown.map((look, place) => (
        <CellView key={place} {...look} labels={labels} isSelected={selected.includes(look.cell)} />
      ))}
      <svg class="lines" viewBox={`${col} ${row} ${boxCols} ${boxRows}`} aria-hidden="true">
        <BoardLines view={view} />
      </svg>
      <div class="over-box" style={{ "--col": col, "--row": row }}>
        {children}
      </div>
    </div>
  );
}
