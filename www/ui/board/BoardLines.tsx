// These draw into an SVG in which one unit is one cell.

import type { JSX } from "preact";
import type { GameView } from "../../engine/wasm";

/**
 * The board's lines, its cages, and the houses that its rules add. A diagonal is drawn as a line
 * through its cells, and any other house as a shade.
 */
export function BoardLines({ view }: { view: GameView }): JSX.Element {
  const { cageOutlines, cells, extraHouses, side } = view;
  const corner = (cell = 0, inset = 0): string =>
    `${(cell % side) + inset} ${Math.floor(cell / side) + inset}`;
  let [through, shade] = ["", ""];
  for (const [house, isLine] of extraHouses) {
    if (isLine) through += `M${corner(house[0], 0.5)}L${corner(house.at(-1), 0.5)}`;
    else for (const cell of house) shade += `M${corner(cell)}h1v1h-1z`;
  }
  return (
    <>
      {through && <path class="through" d={through} />}
      {shade && <path class="shade" d={shade} />}
      <Borders side={side} regions={cells.map(({ region }) => region)} />
      {cageOutlines && <path class="cages" d={cageOutlines} transform="scale(0.01)" />}
    </>
  );
}

/** Hairlines between cells, and heavy lines between regions. */
export function Borders({ side, regions }: { side: number; regions: unknown[] }): JSX.Element {
  let hairlines = "";
  for (let line = 1; line < side; line++) hairlines += `M${line} 0v${side}M0 ${line}h${side}`;
  let heavy = `M0 0h${side}v${side}H0z`;
  regions.forEach((region, cell) => {
    const [x, y] = [cell % side, Math.floor(cell / side)];
    if (x > 0 && regions[cell - 1] !== region) heavy += `M${x} ${y}v1`;
    if (y > 0 && regions[cell - side] !== region) heavy += `M${x} ${y}h1`;
  });
  return (
    <>
      <path class="hairline" d={hairlines} />
      <path class="heavy" d={heavy} />
    </>
  );
}
