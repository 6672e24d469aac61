import type { JSX } from "preact";
import type { Arrow, GameView, Picture, Spot } from "../../engine/wasm";

interface Placed {
  spot: Spot;
  x: number;
  y: number;
  radius: number;
}

interface EvidenceProps {
  step: Picture;
  view: GameView;
  /** The one reason whose part is to stand out. */
  pointed: number | undefined;
}

/** A step's candidates and arrows, drawn over the cells. One unit is one cell. */
export function Evidence({ step, view: { labels, side }, pointed }: EvidenceProps): JSX.Element {
  const placed = layOut(step.spots, side);
  const arrows = step.arrows.filter(({ reason }) => pointed === undefined || reason === pointed);
  const ends = new Set(arrows.flatMap(({ from, to }) => [from, to]));
  const isFaded = ({ reason }: Spot, index: number): boolean =>
    pointed !== undefined && reason !== undefined && reason !== pointed && !ends.has(index);
  return (
    <svg class="evidence" viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
      <marker
        id="arrowhead"
        viewBox="0 0 6 6"
        refX="5"
        refY="3"
        markerWidth="4.5"
        markerHeight="4.5"
        orient="auto"
      >
        <path d="M0 0L6 3L0 6z" />
      </marker>
      {arrows.map((arrow) => (
        <path
          key={`${arrow.from} ${arrow.to} ${arrow.reason}`}
          class="arrow"
          data-forces={arrow.forces}
          d={arrowPath(arrow, placed)}
        />
      ))}
      {placed.map(({ spot, x, y, radius }, index) => (
        <g
          key={`${spot.cell} ${spot.symbol}`}
          data-role={spot.role}
          data-faded={isFaded(spot, index)}
          transform={`translate(${x} ${y}) scale(${radius / 10})`}
        >
          <circle r="10" />
          <text>{labels[spot.symbol]}</text>
          <path d="M-10 10L-5 5M5-5L10-10" />
        </g>
      ))}
    </svg>
  );
}

/** A cell's spots share it evenly, so that they are as large as their number allows. */
function layOut(spots: Spot[], side: number): Placed[] {
  return spots.map((spot) => {
    const symbols = spots
      .filter(({ cell }) => cell === spot.cell)
      .map(({ symbol }) => symbol)
      .sort((a, b) => a - b);
    const [index, across] = [symbols.indexOf(spot.symbol), Math.ceil(Math.sqrt(symbols.length))];
    const down = Math.ceil(symbols.length / across);
    // Two go on the diagonal, which leaves room for an arrow between them.
    const [x, y, radius] =
      symbols.length === 2
        ? [0.27 + 0.46 * index, 0.27 + 0.46 * index, 0.24]
        : [
            ((index % across) + 0.5) / across,
            (Math.floor(index / across) + 0.5) / down,
            Math.min(spot.role === "removedEarlier" ? 0.24 : 0.34, 0.46 / across),
          ];
    return { spot, x: (spot.cell % side) + x, y: Math.floor(spot.cell / side) + y, radius };
  });
}

/** A slight bow keeps an arrow off the symbols that lie between its ends. */
function arrowPath(arrow: Arrow, placed: Placed[]): string {
  const [from, to] = [placed[arrow.from], placed[arrow.to]];
  if (!from || !to) return "";
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const bow = (from.spot.cell === to.spot.cell ? 0.6 : Math.min(0.9, 0.2 * length)) / length;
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
