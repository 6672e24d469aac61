import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { type ItemBlock, itemBlocks } from "../../engine/wasm";
import { msg, say, t } from "../../wording";
import { paintPanel } from "./paintPanel";
import { MOVES } from "./pointing";
import type { Watch } from "./watch";

/** How `paintPanel` draws an item, by its class in the legend. */
const LOOKS = ["many", "one", "none", "covered", "chosen"] as const;

type AxisName = "row" | "column" | "box" | "region" | "symbol" | "cage";

/** What runs across each panel, and down it. */
const AXES: Record<ItemBlock["kind"], [across: AxisName, down?: AxisName]> = {
  cell: ["column", "row"],
  row: ["symbol", "row"],
  column: ["symbol", "column"],
  box: ["symbol", "box"],
  region: ["symbol", "region"],
  diagonal: ["symbol"],
  window: ["symbol"],
  group: ["symbol"],
  extra: ["symbol"],
  cage: ["cage", "symbol"],
};

/**
 * Whether the matrix's panels stand by the board, and not after the controls. On a small screen
 * they would push the controls out of view, except in the lesson, where those float.
 */
export function panelsAreBesideBoard({ needs, page }: Watch): boolean {
  return !needs.device.isCompact.value || page.value !== undefined;
}

/** Every item of a puzzle's matrix, as a square in the panel of its kind. */
export function MatrixView({ watch }: { watch: Watch }): JSX.Element {
  const { puzzle } = watch.view.value;
  const blocks = useMemo(() => itemBlocks(puzzle), [puzzle]);
  return (
    <section class="matrix" aria-label={t("watch-matrix")}>
      {blocks.map((block) => (
        <Panel key={`${block.kind} ${puzzle}`} watch={watch} block={block} />
      ))}
    </section>
  );
}

/** What the squares mean, and the one that is pointed at. */
export function Legend({ watch: { pointing, watching } }: { watch: Watch }): JSX.Element {
  return (
    <div class="legend">
      <p class="key">
        {LOOKS.map((look) => (
          <span key={look} data-look={look}>
            {t(`watch-look-${look}`)}
          </span>
        ))}
      </p>
      <p
        data-pointed={pointing.meaning.value !== undefined}
        aria-live={watching.isPlaying.value ? "off" : "polite"}
      >
        {say(pointing.meaning.value?.text ?? msg("watch-panels-key"))}
      </p>
    </div>
  );
}

function Axis({
  way,
  name,
  ends: [first, last],
}: {
  way: string;
  name: AxisName;
  ends: (string | number | undefined)[];
}): JSX.Element {
  return (
    <span class={`axis ${way}`} aria-hidden="true">
      <span>{first}</span>
      {t(`watch-axis-${name}`)}
      <span>{last}</span>
    </span>
  );
}

function Panel({ watch, block }: { watch: Watch; block: ItemBlock }): JSX.Element {
  const [{ pointing, watching }, { labels }] = [watch, watch.view.value];
  const canvas = useRef<HTMLCanvasElement>(null);
  const { first, rows, cols } = block;
  const [across, down] = AXES[block.kind];
  const title = msg(`watch-panel-${block.kind}`);
  const endsOf = (axis: AxisName, count: number): (string | number | undefined)[] =>
    axis === "symbol"
      ? [labels[0], count > labels.length ? t("watch-axis-sum") : labels.at(-1)]
      : [1, count];

  useSignalEffect(() => {
    const frame = watching.readFrame.value;
    if (!canvas.current || !frame) return;
    const chosen = watching.isRushing.value ? undefined : frame.item;
    paintPanel(canvas.current, { frame, block, chosen, lit: pointing.meaning.value?.items ?? [] });
  });

  const point = (row: number, col: number): void => {
    const within = (line: number, lines: number): number =>
      Math.max(0, Math.min(Math.floor(line), lines - 1));
    pointing.at({ item: first + within(row, rows) * cols + within(col, cols) });
  };
  const onPointer = (event: PointerEvent): void => {
    const square = (canvas.current?.clientWidth ?? cols) / cols;
    point(event.offsetY / square, event.offsetX / square);
  };
  const onKey = (event: KeyboardEvent): void => {
    const move = MOVES[event.key];
    if (!move) return;
    event.preventDefault();
    const at = (pointing.item.value ?? first) - first;
    point(Math.floor(at / cols) + move[0], (at % cols) + move[1]);
  };
  return (
    <figure data-kind={block.kind}>
      <figcaption>{say(title)}</figcaption>
      <Axis way="across" name={across} ends={endsOf(across, cols)} />
      {down && <Axis way="down" name={down} ends={endsOf(down, rows)} />}
      <canvas
        ref={canvas}
        style={{ aspectRatio: `${cols} / ${rows}` }}
        tabIndex={0}
        aria-label={t("watch-items-keys", { title })}
        onPointerMove={onPointer}
        onPointerDown={onPointer}
        onPointerLeave={pointing.leave}
        onFocus={() => pointing.item.peek() === undefined && point(0, 0)}
        onBlur={pointing.leave}
        onKeyDown={onKey}
      />
    </figure>
  );
}
