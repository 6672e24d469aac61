// These draw into an SVG in which one unit is one cell.

import type { JSX } from "preact";
import type { GameView } from "../../engine/wasm";
import { Inks, Washes } from "./Figures";

/** The room that outside clues need before the cells and after them, in cells. */
export function marginsOf({ sketch }: GameView): [near: number, far: number] {
  return [sketch.margins[0] / 100, sketch.margins[1] / 100];
}

/** All that is drawn over the cells. Pencil marks come between its two layers. */
export function BoardLayers({ view, viewBox }: { view: GameView; viewBox: string }): JSX.Element {
  return (
    <>
      <svg class="lines" viewBox={viewBox} aria-hidden="true">
        <BoardLines view={view} />
      </svg>
      {view.figures.length > 0 && (
        <svg class="lines over-marks" viewBox={viewBox} aria-hidden="true">
          <Inks sketch={view.sketch} />
        </svg>
      )}
    </>
  );
}

/** The board's lines, the houses that its rules add, its cages, and its figures' washes. */
export function BoardLines({ view }: { view: GameView }): JSX.Element {
  const { lines, sketch } = view;
  const styled = (part: "through" | "shade" | "cages"): JSX.Element | false =>
    sketch[part] !== "" && <path class={part} d={sketch[part]} transform="scale(0.01)" />;
  return (
    <>
      <Washes sketch={sketch} />
      {styled("through")}
      {styled("shade")}
      <Lines {...lines} />
      {styled("cages")}
    </>
  );
}

export function Lines({ hairline, heavy }: GameView["lines"]): JSX.Element {
  return (
    <>
      <path class="hairline" d={hairline} />
      <path class="heavy" d={heavy} />
    </>
  );
}
