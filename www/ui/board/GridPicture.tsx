import type { JSX } from "preact";
import type { CellView, GameView } from "../../engine/wasm";
import { BoardLines, marginsOf } from "./BoardLines";
import { Inks } from "./Figures";

/** One path for a square in each of these cells. */
export function squares(
  { cells, side }: GameView,
  wanted: (cell: CellView, index: number) => boolean,
  inset = 0,
): string {
  const width = 1 - 2 * inset;
  return cells
    .map((cell, index) =>
      wanted(cell, index)
        ? `M${(index % side) + inset} ${Math.floor(index / side) + inset}h${width}v${width}h${-width}z`
        : "",
    )
    .join("");
}

function withMargins(view: GameView): string {
  const [near, far] = marginsOf(view);
  return `${-near} ${-near} ${near + view.side + far} ${near + view.side + far}`;
}

/** A board's lines and symbols, in the page's colours and at any size. */
export function GridPicture({ view }: { view: GameView }): JSX.Element {
  const { cells, labels, side } = view;
  return (
    <svg class="picture lines" viewBox={withMargins(view)} aria-hidden="true">
      <BoardLines view={view} />
      <Inks sketch={view.sketch} />
      {/* Tiny font sizes are drawn badly, so text is set large and scaled down. */}
      <g transform="scale(0.01)">
        {cells.map(({ kind, symbol = -1 }, cell) => (
          <text
            key={cell}
            x={(cell % side) * 100 + 50}
            y={Math.floor(cell / side) * 100 + 50}
            data-kind={kind}
          >
            {labels[symbol]}
          </text>
        ))}
      </g>
    </svg>
  );
}

export function Thumbnail({ view }: { view: GameView }): JSX.Element {
  return (
    <svg class="thumbnail lines" viewBox={withMargins(view)} aria-hidden="true">
      <path class="clues" d={squares(view, ({ kind }) => kind === "clue", 0.15)} />
      <path
        class="entries"
        d={squares(view, ({ kind }) => kind === "entry" || kind === "solved", 0.15)}
      />
      <BoardLines view={view} />
      <Inks sketch={view.sketch} />
    </svg>
  );
}
