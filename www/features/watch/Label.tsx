import type { JSX } from "preact";

const MAGNIFICATION = 100;

interface LabelProps {
  x: number;
  y: number;
  /** In the drawing's units, like `x` and `y`. */
  size: number;
  class?: string | undefined;
  /** Whether it reads upwards. */
  isTurned?: boolean;
  children: string | undefined;
}

/**
 * Text in a drawing whose unit is a whole square. WebKit garbles or omits a font under one pixel,
 * however large it ends up, so it is set large and scaled down.
 */
export function Label({ x, y, size, class: name, isTurned, children }: LabelProps): JSX.Element {
  return (
    <text
      class={name}
      dy="0.35em"
      font-size={size * MAGNIFICATION}
      transform={`translate(${x} ${y}) rotate(${isTurned ? -90 : 0}) scale(${1 / MAGNIFICATION})`}
    >
      {children}
    </text>
  );
}
