import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../../state/app";
import { boardAction, perform } from "../../state/keys";
import { cellLooks } from "../../state/looks";
import { BoardLines } from "./BoardLines";
import { CellView } from "./CellView";
import { Evidence } from "./Evidence";
import { focusCell, useSelecting } from "./useSelecting";

/** An ARIA grid with one tab stop. It is not a table, whose rows could not keep cells square. */
export function BoardView(): JSX.Element {
  const app = useApp();
  const grid = useRef<HTMLDivElement>(null);
  const side = app.board.side.value;
  const selected = app.cursor.cell.value;
  const selection = new Set(app.cursor.cells.value);
  const lines = Array.from({ length: side }, (_, line) => line);
  const looks = cellLooks(app);

  useLayoutEffect(() => {
    if (grid.current?.contains(document.activeElement)) focusCell(app.cursor.here());
  });

  const ruler = (name: string, current: number | undefined): JSX.Element => (
    <div class={`ruler ${name}`} aria-hidden="true">
      {lines.map((line) => (
        <span key={line} data-current={line === current}>
          {line + 1}
        </span>
      ))}
    </div>
  );

  return (
    <div class="board">
      {ruler("cols", selected === undefined ? undefined : selected % side)}
      {ruler("rows", selected === undefined ? undefined : Math.floor(selected / side))}
      <div
        ref={grid}
        class="grid"
        role="grid"
        aria-label="Puzzle"
        aria-multiselectable
        {...useSelecting()}
        onKeyDown={(event) => perform(event, boardAction(event, app))}
      >
        {lines.map((row) => (
          <div key={row} role="row">
            {looks.slice(row * side, (row + 1) * side).map((look) => (
              <CellView
                key={look.cell}
                {...look}
                isSelected={selection.has(look.cell)}
                isTabStop={look.cell === (selected ?? 0)}
              />
            ))}
          </div>
        ))}
      </div>
      {app.board.isWon.value && !app.board.isWatched.value && <div class="celebration" />}
      <svg class="lines" viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
        <BoardLines view={app.board.view.value} />
      </svg>
      <Evidence />
    </div>
  );
}
