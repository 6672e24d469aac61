import { Fragment, type JSX } from "preact";
import type { CellView, GameView } from "../../engine/wasm";
import { BoardLines } from "./BoardLines";
import { limitLook, patternOf, symbolsIn } from "./looks";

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

/** A board that is only to be looked at, at any size. */
export function GridPicture({ view }: { view: GameView }): JSX.Element {
  const { cells, labels, side } = view;
  return (
    <svg class="picture lines" viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
      <path class="prize" d={squares(view, ({ isPrize }) => isPrize)} />
      <BoardLines view={view} />
      {cells.map((cell, index) => (
        // Tiny font sizes are drawn badly, so text is set large and scaled down.
        <g
          key={index}
          transform={`translate(${index % side} ${Math.floor(index / side)}) scale(0.01)`}
        >
          {cell.corner && (
            <text class="corner" x="6" y="17">
              {cell.corner}
            </text>
          )}
          {cell.symbol === undefined ? (
            <PencilMarks cell={cell} labels={labels} />
          ) : (
            <text
              x="50"
              y={cell.cage === undefined ? 50 : 55}
              data-kind={cell.kind}
              data-caged={cell.cage !== undefined || undefined}
            >
              {labels[cell.symbol]}
            </text>
          )}
        </g>
      ))}
    </svg>
  );
}

function PencilMarks({ cell, labels }: { cell: CellView; labels: string[] }): JSX.Element {
  const { cols, rows } = patternOf(labels.length);
  const left = cell.cage === undefined ? 4 : 12;
  const top = cell.corner ? 30 : left;
  const [width, height] = [(100 - 2 * left) / cols, (100 - left - top) / rows];
  const fontSize = Math.min(width * (labels.at(-1)?.length === 1 ? 0.91 : 0.78), height * 1.1);
  return (
    <>
      {symbolsIn(cell.marks | cell.limit).map((mark) => {
        const [x, y] = [left + width * (mark % cols), top + height * Math.floor(mark / cols)];
        const look = limitLook(mark, cell.marks, cell.limit);
        return (
          <Fragment key={mark}>
            {look && (
              <rect
                class="limit"
                x={x + 1}
                y={y + 1}
                width={width - 2}
                height={height - 2}
                rx="4"
              />
            )}
            <text
              class="mark"
              data-limit={look}
              x={x + width / 2}
              y={y + height / 2}
              font-size={fontSize}
            >
              {labels[mark]}
            </text>
          </Fragment>
        );
      })}
    </>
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
