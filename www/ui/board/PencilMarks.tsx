import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { layOutMarks, type MarkGroup } from "../../engine/wasm";
import { type CellLook, limitLook } from "./looks";
import { usePixelWidth } from "./pixelWidth";

/** The side of the cell that was last drawn. The next is likely the same, and is then drawn once. */
let lastSide = 22;

/** A cell's centre marks, limit and corner marks, where the engine lays them out. */
export function PencilMarks(cell: CellLook & { labels: string[] }): JSX.Element {
  const { cornerMarks, labels, limit, litMark, markColours, marks } = cell;
  const element = useRef<HTMLSpanElement>(null);
  const side = usePixelWidth(element, lastSide);
  lastSide = side;
  const [isCaged, hasSum] = [cell.cageSize > 0 || cell.isInked, Boolean(cell.corner)];
  const { apart, centre } = useMemo(
    () =>
      layOutMarks({
        side,
        lengths: labels.map(({ length }) => length),
        centre: marks | limit,
        apart: cornerMarks,
        isRinged: false,
        isCaged,
        hasSum,
      }),
    // The last label stands for the alphabet, whose array is not always the same one.
    [side, labels.at(-1), marks, limit, cornerMarks, isCaged, hasSum],
  );

  // The group is squeezed as a whole, so its marks are placed as they are before that.
  const draw = ({ boxes, size, squeeze }: MarkGroup, isCentre: boolean): JSX.Element | false => {
    const top = Math.floor(boxes[0]?.y ?? 0);
    return (
      boxes.length > 0 && (
        <span
          class={isCentre ? "marks" : "corner-marks"}
          style={`top:${top}px;font-size:${size}px;scale:${squeeze} 1`}
        >
          {boxes.map(({ symbol, x, y, width, height }) => (
            <span
              key={symbol}
              data-lit={symbol === litMark || undefined}
              data-colour={(isCentre && Number(markColours?.[symbol])) || undefined}
              data-limit={isCentre ? limitLook(symbol, marks, limit) : undefined}
              style={`left:${x / squeeze}px;top:${y - top}px;width:${width / squeeze}px;height:${height}px`}
            >
              {/* The space keeps the marks apart as text, as they are in the cell's name. */}
              {` ${labels[symbol]}`}
            </span>
          ))}
        </span>
      )
    );
  };
  return (
    <span ref={element} class="pencil" aria-hidden="true">
      {draw(centre, true)}
      {draw(apart, false)}
    </span>
  );
}
