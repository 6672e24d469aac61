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
  const { cageOutlines, lines, sketch } = view;
  return (
    <>
      <Washes sketch={sketch} />
      <Lines {...lines} />
      {cageOutlines && <path class="cages" d={cageOutlines} transform="scale(0.01)" />}
    </>
  );
}

export function Lines({ hairline, heavy, shade, through }: GameView["lines"]): JSX.Element {
  return (
    <>
      {through && <path class="through" d={through} />}
      {shade && <path class="shade" d={shade} />}
      <path class="hairline" d={hairline} />
      <path class="heavy" d={heavy} />
    </>
  );
}
