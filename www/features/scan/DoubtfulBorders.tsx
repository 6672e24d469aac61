import type { JSX } from "preact";
import type { Doubt } from "../../engine/wasm";
import { cellBeyond } from "./doubts";

/** A ring round each border that is in doubt, which leaves the picture's own line in view. */
export function DoubtfulBorders({ doubts, side }: { doubts: Doubt[]; side: number }): JSX.Element {
  return (
    <svg class="doubtful-borders" viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
      {doubts
        .filter((doubt) => cellBeyond(doubt, side) !== undefined)
        .map((doubt) => (
          <BorderRing key={doubt.reason + doubt.cell} doubt={doubt} side={side} />
        ))}
    </svg>
  );
}

/** In units of one cell. For a doubt about a border it is the border's middle, or else the cell's. */
export function middleOfDoubt(
  { cell, reason }: { cell: number; reason?: Doubt["reason"] | undefined },
  side: number,
): [number, number] {
  return [
    (cell % side) + (reason === "borderRight" ? 1 : 0.5),
    Math.floor(cell / side) + (reason === "borderBelow" ? 1 : 0.5),
  ];
}

export function BorderRing({ doubt, side }: { doubt: Doubt; side: number }): JSX.Element {
  const [x, y] = middleOfDoubt(doubt, side);
  const [width, height] = doubt.reason === "borderRight" ? [0.5, 0.9] : [0.9, 0.5];
  return <rect x={x - width / 2} y={y - height / 2} width={width} height={height} rx="0.25" />;
}
