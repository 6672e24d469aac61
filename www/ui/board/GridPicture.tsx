import type { JSX } from "preact";
import type { GameView } from "../../engine/wasm";
import { BoardLines } from "./BoardLines";
import { symbolsIn } from "./looks";

/** One path for a square in each of these cells. */
function squares(
  { cells, side }: GameView,
  wanted: (cell: GameView["cells"][number]) => boolean,
  inset = 0,
): string {
  const width = 1 - 2 * inset;
  return cells
    .map((cell, index) =>
      wanted(cell)
        ? `M${(index % side) + inset} ${Math.floor(index / side) + inset}h${width}v${width}h${-width}z`
        : "",
    )
    .join("");
}

/** A board that is only to be looked at, at any size. */
export function GridPicture({ view }: { view: GameView }): JSX.Element {
  const { boxCols, boxRows, cells, labels, side } = view;
  return (
    <svg class="picture lines" viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
      <path class="prize" d={squares(view, ({ isPrize }) => isPrize)} />
      <BoardLines view={view} />
      {cells.map(({ kind, marks, symbol }, cell) => (
        // Tiny font sizes are drawn badly, so text is set large and scaled down.
        <g
          key={cell}
          transform={`translate(${cell % side} ${Math.floor(cell / side)}) scale(0.01)`}
        >
          {symbol !== undefined && (
            <text x="50" y="50" data-kind={kind}>
              {labels[symbol]}
            </text>
          )}
          {symbolsIn(marks).map((mark) => (
            <text
              key={mark}
              class="mark"
              x={4 + (92 * ((mark % boxCols) + 0.5)) / boxCols}
              y={4 + (92 * (Math.floor(mark / boxCols) + 0.5)) / boxRows}
              font-size={84 / boxCols}
            >
              {labels[mark]}
            </text>
          ))}
        </g>
      ))}
    </svg>
  );
}

export function Thumbnail({ view }: { view: GameView }): JSX.Element {
  return (
    <svg class="thumbnail lines" viewBox={`0 0 ${view.side} ${view.side}`} aria-hidden="true">
      <path class="clues" d={squares(view, ({ kind }) => kind === "clue", 0.15)} />
      <path
        class="entries"
        d={squares(view, ({ kind }) => kind === "entry" || kind === "solved", 0.15)}
      />
      <BoardLines view={view} />
    </svg>
  );
}
