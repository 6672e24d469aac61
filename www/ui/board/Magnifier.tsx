import type { JSX } from "preact";
import { t } from "../../wording";
import { fold } from "./area";
import { BoardLayers } from "./BoardLines";
import type { BoardProps } from "./BoardView";
import { CellView } from "./CellView";
import { useHeld } from "./useHeld";
import { useSelecting } from "./useSelecting";

/**
 * A box, row or column, large enough for fingers. It only repeats the board, so screen readers skip
 * it.
 */
export function Magnifier(props: BoardProps): JSX.Element {
  // What is held under a finger means nothing on a board of another size.
  return <Enlarged key={props.view.side} {...props} />;
}

function Enlarged({ view, looks, selection, touching, zoom, children }: BoardProps): JSX.Element {
  const { labels, side } = view;
  const selected = selection.cells.value;
  const [area, hold] = useHeld(zoom.areaAt(selected.at(-1)));
  const { cells, stretches } = fold(view, area);
  const rowOf = (cell: number): number => Math.floor(cell / side) + 1;
  const colOf = (cell: number): number => (cell % side) + 1;
  const [across, along] = area.kind === "row" ? [rowOf, colOf] : [colOf, rowOf];
  return (
    <div
      class="magnifier"
      data-shows={area.kind}
      aria-hidden="true"
      onPointerDownCapture={hold}
      {...useSelecting(selection, touching)}
    >
      {cells.map((cell, place) => {
        const look = looks[cell];
        return (
          look && (
            <CellView key={place} {...look} labels={labels} isSelected={selected.includes(cell)} />
          )
        );
      })}
      <div class="stretches">
        {stretches.map(({ row, col, rows, cols }, place) => (
          <div key={place} class="stretch" style={{ "--col": col, "--row": row }}>
            <BoardLayers view={view} viewBox={`${col} ${row} ${cols} ${rows}`} />
            <div class="whole-board">{children}</div>
          </div>
        ))}
      </div>
      {area.kind !== "box" && (
        <>
          <div class="cell-numbers">
            {cells.map((cell, place) => (
              <span key={place} data-current={cell === selected.at(-1)}>
                {along(cell)}
              </span>
            ))}
          </div>
          <b class="line-name">{t(`magnifier-${area.kind}`, { number: across(area.cell) })}</b>
        </>
      )}
    </div>
  );
}
