import type { JSX } from "preact";
import { useApp } from "../../state/app";
import { cellLooks } from "../../state/looks";
import { BoardLines } from "./BoardLines";
import { lookAttributes, PencilMarks } from "./CellView";
import { useSelecting } from "./useSelecting";

/** The selected box, large enough for fingers. It only repeats the board, so screen readers skip it. */
export function Magnifier(): JSX.Element {
  const app = useApp();
  const { board, cursor } = app;
  const side = board.side.value;
  const across = Math.sqrt(side);
  const corner = (line: number): number => line - (line % across);
  const [top, left] = [corner(Math.floor(cursor.here() / side)), corner(cursor.here() % side)];
  const looks = cellLooks(app).filter(
    ({ cell }) => corner(Math.floor(cell / side)) === top && corner(cell % side) === left,
  );
  return (
    <div class="magnifier" aria-hidden="true" {...useSelecting()}>
      {looks.map((look, place) => (
        <div key={place} {...lookAttributes(look, cursor.cells.value.includes(look.cell))}>
          {look.marks ? <PencilMarks marks={look.marks} litMark={look.litMark} /> : look.label}
        </div>
      ))}
      <svg class="lines" viewBox={`${left} ${top} ${across} ${across}`} aria-hidden="true">
        <BoardLines view={board.view.value} />
      </svg>
    </div>
  );
}
