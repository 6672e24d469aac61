import type { ComponentChildren, JSX } from "preact";
import type { Zoom } from "./zoom";

interface PaneProps {
  /** Its place in the board. A ruler zooms only along its length. */
  area: "cols" | "rows" | "cells";
  zoom: Zoom;
  children: ComponentChildren;
}

/** A window onto the cells or a ruler. They are laid out at the zoomed size, so lines stay fine. */
export function Pane({ area, zoom, children }: PaneProps): JSX.Element {
  const { scale, x, y } = zoom.framing.value;
  const laidOut = zoom.pinchedFrom.value ?? scale;
  const [across, down] = [area !== "rows", area !== "cols"];
  const slide = (by: number, moves: boolean): string => `${moves ? (-100 * by) / laidOut : 0}%`;
  const stretch = (moves: boolean): number => (moves ? scale / laidOut : 1);
  const isZoomed = scale > 1 || laidOut > 1;
  const transform = `translate(${slide(x, across)}, ${slide(y, down)}) scale(${stretch(across)}, ${stretch(down)})`;
  return (
    <div class="pane" data-area={area} data-zoomed={isZoomed || undefined}>
      <div style={{ "--zoom": laidOut, transform: isZoomed ? transform : "none" }}>{children}</div>
    </div>
  );
}
