import type { JSX } from "preact";
import { useApp } from "../state/app";

/** Hairlines between cells and heavy lines between boxes, drawn over the cells. */
export function BoardLines(): JSX.Element {
  const { side, cells } = useApp().board.view.value;
  let hairlines = "";
  for (let line = 1; line < side; line++) hairlines += `M${line} 0v${side}M0 ${line}h${side}`;
  let heavy = `M0 0h${side}v${side}H0z`;
  cells.forEach(({ region }, cell) => {
    const [x, y] = [cell % side, Math.floor(cell / side)];
    if (x > 0 && cells[cell - 1]?.region !== region) heavy += `M${x} ${y}v1`;
    if (y > 0 && cells[cell - side]?.region !== region) heavy += `M${x} ${y}h1`;
  });
  return (
    <svg class="lines" viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
      <path class="hairline" d={hairlines} />
      <path class="heavy" d={heavy} />
    </svg>
  );
}
