import type { JSX } from "preact";
import type { Sketch, Tint, Trace } from "../../engine/wasm";

/** Lines and shading, which lie under the grid's lines. */
export function Washes({ sketch }: { sketch: Sketch }): JSX.Element | false {
  return (
    sketch.washes.length > 0 && (
      <g class="figures washes" transform="scale(0.01)">
        {sketch.washes.map(drawn)}
      </g>
    )
  );
}

/** Dots, signs and numbers, which lie over them. */
export function Inks({ sketch: { inks, labels } }: { sketch: Sketch }): JSX.Element | false {
  return (
    inks.length + labels.length > 0 && (
      <g class="figures inks" transform="scale(0.01)">
        {inks.map(drawn)}
        {labels.map(({ size, text, tint, x, y }, place) => (
          <text key={place} x={x} y={y} font-size={size} style={{ fill: colour(tint) }}>
            {text}
          </text>
        ))}
      </g>
    )
  );
}

function drawn({ fill, gap, path, stroke, width }: Trace, place: number): JSX.Element {
  return (
    <path
      key={place}
      d={path}
      stroke-width={width}
      stroke-dasharray={gap > 0 ? `0.1 ${gap}` : undefined}
      style={{ fill: colour(fill), stroke: colour(stroke) }}
    />
  );
}

function colour(tint: Tint | undefined): string {
  return tint ? `var(--${tint})` : "none";
}
