import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { GameView } from "../../engine/wasm";
import { t } from "../../wording";
import { inUse } from "../../wording/language";
import { BoardLayers } from "./BoardLines";
import { CellView } from "./CellView";
import type { CellLook } from "./looks";
import { Pane } from "./Pane";
import { Ruler } from "./Ruler";
import { cellOf, focusCell, type Selection, type Touching, useSelecting } from "./useSelecting";
import { useZooming } from "./useZooming";
import type { Zoom } from "./zoom";

export interface BoardProps {
  view: GameView;
  looks: CellLook[];
  selection: Selection;
  touching: Touching;
  zoom: Zoom;
  /** Drawn over the whole board's cells, each at their exact size. */
  children: ComponentChildren;
}

/** An ARIA grid with one tab stop. It is not a table, whose rows could not keep cells square. */
export function BoardView({
  view,
  looks,
  selection,
  touching,
  zoom,
  onHover,
  children,
}: BoardProps & {
  onHover: (cell: number | undefined) => void;
}): JSX.Element {
  const grid = useRef<HTMLDivElement>(null);
  const { side } = view;
  const labels = useMemo(() => view.labels, [view.alphabet]);
  const language = inUse.value?.tag;
  const selected = selection.cells.value;
  const current = selected.at(-1);
  const lines = Array.from({ length: side }, (_, line) => line);

  useLayoutEffect(() => {
    if (!grid.current?.contains(document.activeElement)) return;
    // A focused cell would be selected again when the window or a dialog gives the focus back.
    if (current === undefined) (document.activeElement as HTMLElement).blur();
    else focusCell(current);
  });

  return (
    <div class="board">
      <Ruler of="column" view={view} selection={selection} zoom={zoom} />
      <Ruler of="row" view={view} selection={selection} zoom={zoom} />
      <Pane area="cells" zoom={zoom}>
        <div class="cells">
          <div
            ref={grid}
            class="grid"
            role="grid"
            aria-label={t("board-name")}
            aria-multiselectable
            {...useZooming(zoom, selection, useSelecting(selection, touching))}
            onPointerOver={({ target }) => onHover(cellOf(target))}
            onPointerLeave={({ pointerType }) => pointerType === "mouse" && onHover(undefined)}
            onFocusIn={({ target }) => {
              const cell = cellOf(target);
              if (cell !== undefined && cell !== selection.cells.peek().at(-1))
                selection.select(cell);
            }}
          >
            {lines.map((row) => (
              <div key={row} role="row" aria-label={t("board-row", { number: row + 1 })}>
                {looks.slice(row * side, (row + 1) * side).map((look) => (
                  <CellView
                    key={look.cell}
                    {...look}
                    labels={labels}
                    language={language}
                    isSelected={selected.includes(look.cell)}
                    tabIndex={look.cell === (current ?? 0) ? 0 : -1}
                  />
                ))}
              </div>
            ))}
          </div>
          <BoardLayers view={view} viewBox={`0 0 ${side} ${side}`} />
          {children}
        </div>
      </Pane>
    </div>
  );
}
