import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Lines } from "../../ui/board/BoardLines";
import { cellsBetween, type Point, pointIn } from "../../ui/board/drag";
import { t } from "../../wording";
import type { RulesForm } from "./rulesForm";

/** Choose a region, and drag over its cells. The text beside it does the same for the keyboard. */
export function RegionPainter({ form }: { form: RulesForm }): JSX.Element {
  const { cells, side } = form.needs.board.view.value;
  const { lines, names, palette } = form.sketch.value;
  const chosen = useSignal<string>();
  const brush = palette.find((name) => name === chosen.value) ?? palette[0] ?? "";
  const latest = useRef<Point | undefined>(undefined);
  const regions = cells.map((_, cell) => names[cell]);

  // The golden angle keeps the colours of neighbouring names far apart.
  const tintOf = (name: string | undefined): string =>
    name === undefined ? "none" : `hsl(${palette.indexOf(name) * 137.5} 70% 55% / 30%)`;

  const start = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    const { x, y } = pointIn(event.currentTarget as Element, event, side);
    // A tap counts anywhere in its cell.
    latest.current = { x: Math.floor(x) + 0.5, y: Math.floor(y) + 0.5 };
    form.paint(cellsBetween(latest.current, latest.current, side, side), brush);
  };
  const carryOn = (event: PointerEvent): void => {
    if (event.buttons !== 1) latest.current = undefined;
    if (!latest.current) return;
    const point = pointIn(event.currentTarget as Element, event, side);
    form.paint(cellsBetween(latest.current, point, side, side), brush);
    latest.current = point;
  };

  return (
    <div class="painter">
      <fieldset aria-label={t("painter-palette")}>
        {palette.map((name) => {
          const count = names.filter((each) => each === name).length;
          return (
            <button
              key={name}
              type="button"
              aria-label={t("painter-region", { name, count })}
              aria-pressed={brush === name}
              style={{ background: tintOf(name) }}
              onClick={() => {
                chosen.value = name;
              }}
            >
              {name}
              {count !== side && <small>{count}</small>}
            </button>
          );
        })}
      </fieldset>
      {form.needs.picture}
      <svg
        class="picture lines"
        viewBox={`0 0 ${side} ${side}`}
        aria-hidden="true"
        data-locked={!form.canPaint.value}
        onPointerDown={start}
        onPointerMove={carryOn}
      >
        {regions.map((name, cell) => (
          <g
            key={cell}
            transform={`translate(${cell % side} ${Math.floor(cell / side)}) scale(0.01)`}
          >
            <rect width="100" height="100" fill={tintOf(name)} />
            <text x="50" y="50" font-size="50">
              {name}
            </text>
          </g>
        ))}
        <Lines {...lines} />
      </svg>
      {!form.canPaint.value && <p class="aside">{t("painter-locked")}</p>}
    </div>
  );
}
