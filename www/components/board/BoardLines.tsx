import type { JSX } from "preact";
import type { GameView } from "../../generated/core/core";

/** Hairlines between cells and heavy lines between boxes, for an SVG in which one unit is one cell. */
export function BoardLines({ view: { side, cells } }: { view: GameView }): JSX.Element {
  let hairlines = "";
  for (let line = 1; line < side; line++) hairlines += `M${line} 0v${side}M0 ${line}h${side}`;
  let heavy = `M0 0h${side}v${side}H0z`;
  cells.forEach(({ region }, cell) => {
    const [x, y] = [cell % side, Math.floor(cell / side)];
    if (x > 0 && cells[cell - 1]?.region !== region) heavy += `M${x} ${y}v1`;
    if (y > 0 && cells[cell - side]?.region !== region) heavy += `M${x} ${y}h1`;
  });
  return (
    <>
      <path class="hairline" d={hairlines} />
      <path class="heavy" d={heavy} />
    </>
  );
}
