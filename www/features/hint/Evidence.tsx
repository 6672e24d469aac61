import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { GameView } from "../../engine/wasm";
import { symbolsIn } from "../../ui/board/looks";
import type { Scene, SceneSpot } from "./scene";

/** As shares of a cell's height: spots start below a cage's sum, and end above any other marks. */
const BELOW_SUM = 0.28;
const ABOVE_MARKS = 0.75;

interface Placed {
  spot: SceneSpot;
  x: number;
  y: number;
  radius: number;
}

interface EvidenceProps {
  scene: Scene;
  view: GameView;
  /** By cell: the player's marks, as a bit for each. */
  marks: number[];
}

/** A scene's candidates and arrows, drawn over the cells. One unit is one cell. */
export function Evidence({ scene, view, marks }: EvidenceProps): JSX.Element {
  const { labels, side } = view;
  const arrowhead = useId();
  const otherMarks = new Map<number, number>();
  for (const { cell, symbol } of scene.spots)
    otherMarks.set(cell, (otherMarks.get(cell) ?? marks[cell] ?? 0) & ~(1 << symbol));
  // A cell that a chain assumes to be filled shows only that symbol, and its arrows all end there.
  const filled = scene.spots.filter(({ role }) => role === "supposed");
  for (const { cell } of filled) otherMarks.delete(cell);
  const standIns = scene.spots.map((spot) => filled.find(({ cell }) => cell === spot.cell) ?? spot);
  const spots = [...new Set(standIns)];
  const placed = layOut(spots, view, otherMarks);
  const ends = standIns.map((spot) => placed[spots.indexOf(spot)]);
  // Tiny font sizes are drawn badly, so text is set large and scaled down.
  const inCell = (cell: number): string =>
    `translate(${cell % side} ${Math.floor(cell / side)}) scale(0.01)`;
  const gap = labels.at(-1)?.length === 1 ? "" : "\u2009";
  return (
    <svg class="evidence" viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
      <marker
        id={arrowhead}
        viewBox="0 0 6 6"
        refX="5"
        refY="3"
        markerWidth="4.5"
        markerHeight="4.5"
        orient="auto"
      >
        <path d="M0 0L6 3L0 6z" />
      </marker>
      {[...otherMarks].map(([cell, others]) => {
        const text = symbolsIn(others)
          .map((symbol) => labels[symbol])
          .join(gap);
        const size = Math.min(27, 150 / text.length);
        return (
          text && (
            <text key={cell} class="others" transform={inCell(cell)} x="50" y="85" font-size={size}>
              {text}
            </text>
          )
        );
      })}
      {scene.arrows.map((arrow, index) => (
        <path
          key={index}
          class="arrow"
          data-forces={arrow.forces}
          marker-end={`url(#${arrowhead})`}
          d={arrowPath(ends[arrow.from], ends[arrow.to])}
        />
      ))}
      {placed.map(({ spot, x, y, radius }) => (
        <g
          key={`${spot.cell} ${spot.symbol}`}
          data-role={spot.role}
          data-inner={spot.label?.includes(".") || undefined}
          transform={`translate(${x} ${y}) scale(${radius / 10})`}
        >
          {spot.role === "fin" ? <rect x="-9" y="-9" width="18" height="18" /> : <circle r="10" />}
          <text>{labels[spot.symbol]}</text>
          <path d="M-10 10L-5 5M5-5L10-10" />
        </g>
      ))}
      {spots.map(
        ({ cell, label, role }, index) =>
          label &&
          role !== "false" && (
            <text key={index} class="label" transform={inCell(cell)} x="104" y="4">
              {label.replace(/^\d+\./, ".")}
            </text>
          ),
      )}
    </svg>
  );
}

/** A cell's spots share it evenly, so that they are as large as their number allows. */
function layOut(
  spots: SceneSpot[],
  { cells, side }: GameView,
  otherMarks: Map<number, number>,
): Placed[] {
  return spots.map((spot) => {
    const symbols = spots
      .filter(({ cell }) => cell === spot.cell)
      .map(({ symbol }) => symbol)
      .sort((a, b) => a - b);
    const [index, across] = [symbols.indexOf(spot.symbol), Math.ceil(Math.sqrt(symbols.length))];
    const down = Math.ceil(symbols.length / across);
    const top = cells[spot.cell]?.corner ? BELOW_SUM : 0;
    const height = (otherMarks.get(spot.cell) ? ABOVE_MARKS : 1) - top;
    const largest = spot.role === "removedEarlier" ? 0.24 : 0.4;
    // Two go on the diagonal, where they can be larger.
    const [x, y, radius] =
      symbols.length === 2 && height === 1
        ? [0.28 + 0.44 * index, 0.28 + 0.44 * index, 0.28]
        : [
            ((index % across) + 0.5) / across,
            ((Math.floor(index / across) + 0.5) * height) / down,
            Math.min(largest, 0.5 / across, (0.49 * height) / down),
          ];
    return { spot, x: (spot.cell % side) + x, y: Math.floor(spot.cell / side) + top + y, radius };
  });
}

/** A slight bow keeps an arrow off the symbols that lie between its ends. */
function arrowPath(from: Placed | undefined, to: Placed | undefined): string {
  // Within a cell there is no room for one, and the two spots say enough.
  if (!from || !to || from.spot.cell === to.spot.cell) return "";
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const bow = Math.min(0.9 / length, 0.2);
  const via = {
    x: (from.x + to.x) / 2 + (to.y - from.y) * bow,
    y: (from.y + to.y) / 2 - (to.x - from.x) * bow,
  };
  const rim = ({ x, y, radius }: Placed): string => {
    const share = radius / Math.hypot(via.x - x, via.y - y);
    return `${x + (via.x - x) * share} ${y + (via.y - y) * share}`;
  };
  return `M${rim(from)}Q${via.x} ${via.y} ${rim(to)}`;
}
