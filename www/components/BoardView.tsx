import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../state/app";
import { boardAction, perform } from "../state/keys";
import { cellLooks } from "../state/looks";
import { BoardLines } from "./BoardLines";
import { CellView } from "./CellView";
import { Evidence } from "./Evidence";

const TAB_STOP = '[role="gridcell"][tabindex="0"]';

export function focusBoard(): void {
  document.querySelector<HTMLElement>(TAB_STOP)?.focus({ preventScroll: true });
}

/** An ARIA grid with one tab stop. It is not a table, whose rows could not keep cells square. */
export function BoardView(): JSX.Element {
  const app = useApp();
  const grid = useRef<HTMLDivElement>(null);
  const side = app.board.side.value;
  const selected = app.cursor.cell.value;
  const lines = Array.from({ length: side }, (_, line) => line);
  const looks = cellLooks(app);

  useLayoutEffect(() => {
    if (grid.current?.contains(document.activeElement)) focusBoard();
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
    <div
      class="board"
      data-wide={app.board.labels.value.some((label) => label.length > 1)}
      style={{ "--side": side }}
    >
      {ruler("cols", selected === undefined ? undefined : selected % side)}
      {ruler("rows", selected === undefined ? undefined : Math.floor(selected / side))}
      <div
        ref={grid}
        class="grid"
        role="grid"
        aria-label="Puzzle"
        onKeyDown={(event) => perform(event, boardAction(event, app))}
      >
        {lines.map((row) => (
          <div key={row} role="row">
            {looks.slice(row * side, (row + 1) * side).map((look) => (
              <CellView
                key={look.cell}
                {...look}
                isSelected={look.cell === selected}
                isTabStop={look.cell === (selected ?? 0)}
              />
            ))}
          </div>
        ))}
      </div>
      <BoardLines />
      <Evidence />
    </div>
  );
}
