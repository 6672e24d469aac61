import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Borders } from "../board/BoardLines";

export function letterOf(region: number): string {
  return String.fromCharCode(65 + region);
}

/** The golden angle keeps the colours of neighbouring letters far apart. */
function tintOf(letter: string): string {
  return letter === " " ? "none" : `hsl(${letter.charCodeAt(0) * 137.5} 70% 55% / 30%)`;
}

interface PainterProps {
  side: number;
  /** One for each cell. */
  letters: string;
  onPaint: (letters: string) => void;
}

/** Choose a region, and drag over its cells. The text beside it does the same for the keyboard. */
export function RegionPainter({ side, letters, onPaint }: PainterProps): JSX.Element {
  const brush = useSignal(letterOf(0));
  // Several cells may be painted before the next drawing.
  const latest = useRef(letters);
  latest.current = letters;
  const paint = ({ buttons, clientX, clientY, currentTarget }: PointerEvent): void => {
    if (buttons !== 1 || !(currentTarget instanceof Element)) return;
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const [col = 0, row = 0] = [clientX - left, clientY - top].map((offset) =>
      Math.floor((offset / width) * side),
    );
    if (Math.min(row, col) < 0 || Math.max(row, col) >= side) return;
    latest.current = [...latest.current].with(row * side + col, brush.value).join("");
    onPaint(latest.current);
  };
  return (
    <div class="painter">
      <fieldset aria-label="The region to paint">
        {Array.from({ length: side }, (_, region) => letterOf(region)).map((letter) => {
          const count = letters.split(letter).length - 1;
          return (
            <button
              key={letter}
              type="button"
              aria-label={`Region ${letter}, ${count} cells`}
              aria-pressed={brush.value === letter}
              style={{ background: tintOf(letter) }}
              onClick={() => {
                brush.value = letter;
              }}
            >
              {letter}
              {count !== side && <small>{count}</small>}
            </button>
          );
        })}
      </fieldset>
      <svg
        class="picture lines"
        viewBox={`0 0 ${side} ${side}`}
        aria-hidden="true"
        onPointerDown={paint}
        onPointerMove={paint}
      >
        {[...letters].map((letter, cell) => (
          <g
            key={cell}
            transform={`translate(${cell % side} ${Math.floor(cell / side)}) scale(0.01)`}
          >
            <rect width="100" height="100" fill={tintOf(letter)} />
            <text x="50" y="50" font-size="50">
              {letter}
            </text>
          </g>
        ))}
        <Borders side={side} regions={[...letters]} />
      </svg>
    </div>
  );
}
