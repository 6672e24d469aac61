// These draw into an SVG in which one unit is one cell.

import type { JSX } from "preact";
import type { GameView } from "../../engine/wasm";

/** The board's lines, the houses that its rules add, and its cages. */
export function BoardLines({ view }: { view: GameView }): JSX.Element {
  const { cageOutlines, lines } = view;
  return (
    <>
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
