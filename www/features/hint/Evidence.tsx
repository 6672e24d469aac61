import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import { type GameView, layOutMarks, type MarkGroup } from "../../engine/wasm";
import { usePixelWidth } from "../../ui/board/pixelWidth";
import type { Scene, SceneSpot } from "./scene";

/** Tiny font sizes are drawn badly, so text is set at this size and scaled down. */
const FONT_SIZE = 20;
const TEXT_STYLE = { fontSize: FONT_SIZE, letterSpacing: "-0.052em" };

/** A candidate on the board, by its middle. One unit is one cell. */
interface Placed {
  cell: number;
  symbol: number;
  x: number;
  y: number;
  /** Half its box's width and height. */
  rx: number;
  ry: number;
  /** From the units of its text. */
  scale: string;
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
  const element = useRef<SVGSVGElement>(null);
  const pixels = usePixelWidth(element, 22 * side) / side;
  // A cell that a chain assumes to be filled shows only that symbol, and its arrows all end there.
  const filled = scene.spots.filter(({ role }) => role === "supposed");
  const standIns = scene.spots.map((spot) => filled.find(({ cell }) => cell === spot.cell) ?? spot);
  const spots = [...new Set(standIns)];
  const shownMarks = marks.map((each, at) => (filled.some(({ cell }) => cell === at) ? 0 : each));
  const { others, ringed } = layOut(spots, shownMarks, view, pixels);
  const placeOf = (spot: SceneSpot | undefined): Placed | undefined =>
    ringed.find(({ cell, symbol }) => cell === spot?.cell && symbol === spot.symbol);
  const inCell = (cell: number): string =>
    `translate(${cell % side} ${Math.floor(cell / side)}) scale(0.01)`;
  return (
    <svg ref={element} class="evidence" viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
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
      {others.map(({ cell, symbol, x, y, scale }) => (
        <text
          key={`${cell} ${symbol}`}
          class="others"
          transform={`translate(${x} ${y}) ${scale}`}
          style={TEXT_STYLE}
        >
          {labels[symbol]}
        </text>
      ))}
      {scene.arrows.map((arrow, index) => (
        <path
          key={index}
          class="arrow"
          data-forces={arrow.forces}
          marker-end={`url(#${arrowhead})`}
          d={arrowPath(placeOf(standIns[arrow.from]), placeOf(standIns[arrow.to]))}
        />
      ))}
      {spots.map((spot) => (
        <Ring key={`${spot.cell} ${spot.symbol}`} spot={spot} at={placeOf(spot)} labels={labels} />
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

interface RingProps {
  spot: SceneSpot;
  at: Placed | undefined;
  labels: string[];
}

function Ring({ spot, at, labels }: RingProps): JSX.Element | null {
  if (!at) return null;
  const stretch = `scale(${at.rx / 10} ${at.ry / 10})`;
  return (
    <g
      data-role={spot.role}
      data-inner={spot.label?.includes(".") || undefined}
      transform={`translate(${at.x} ${at.y})`}
    >
      {spot.role === "fin" ? (
        <rect x="-10" y="-10" width="20" height="20" transform={stretch} />
      ) : (
        <circle r="10" transform={stretch} />
      )}
      <path d="M-10 10L-6 6M6-6L10-10" transform={stretch} />
      <text transform={at.scale} style={TEXT_STYLE}>
        {labels[spot.symbol]}
      </text>
    </g>
  );
}

/** Each cell's spots, and the player's other marks there, laid out as in any other cell. */
function layOut(
  spots: SceneSpot[],
  marks: number[],
  { cells, labels, side }: GameView,
  pixels: number,
): { ringed: Placed[]; others: Placed[] } {
  const spotted = new Map<number, number>();
  for (const { cell, symbol } of spots) spotted.set(cell, (spotted.get(cell) ?? 0) | (1 << symbol));
  const [ringed, others]: [Placed[], Placed[]] = [[], []];
  for (const [cell, symbols] of spotted) {
    const { apart, centre } = layOutMarks({
      side: pixels,
      lengths: labels.map(({ length }) => length),
      centre: (marks[cell] ?? 0) & ~symbols,
      apart: symbols,
      isRinged: true,
      isCaged: cells[cell]?.cage !== undefined,
      hasSum: Boolean(cells[cell]?.corner),
    });
    const place = ({ boxes, size, squeeze }: MarkGroup): Placed[] =>
      boxes.map(({ symbol, x, y, width, height }) => ({
        cell,
        symbol,
        x: (cell % side) + (x + width / 2) / pixels,
        y: Math.floor(cell / side) + (y + height / 2) / pixels,
        rx: width / 2 / pixels,
        ry: height / 2 / pixels,
        scale: `scale(${(size * squeeze) / FONT_SIZE / pixels} ${size / FONT_SIZE / pixels})`,
      }));
    ringed.push(...place(apart));
    others.push(...place(centre));
  }
  return { ringed, others };
}

/** A slight bow keeps an arrow off the symbols that lie between its ends. */
function arrowPath(from: Placed | undefined, to: Placed | undefined): string {
  // Within a cell there is no room for one, and the two spots say enough.
  if (!from || !to || from.cell === to.cell) return "";
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const bow = Math.min(0.9 / length, 0.2);
  const via = {
    x: (from.x + to.x) / 2 + (to.y - from.y) * bow,
    y: (from.y + to.y) / 2 - (to.x - from.x) * bow,
  };
  const rim = ({ x, y, rx, ry }: Placed): string => {
    const share = 1 / Math.hypot((via.x - x) / rx, (via.y - y) / ry);
    return `${x + (via.x - x) * share} ${y + (via.y - y) * share}`;
  };
  return `M${rim(from)}Q${via.x} ${via.y} ${rim(to)}`;
}
