import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { type ItemBlock, itemBlocks } from "../../engine/wasm";
import { paintPanel } from "./paintPanel";
import { BLOCKS } from "./text";
import type { Watching } from "./watching";

const MOVES: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Every item of the matrix, as a square in the panel of its kind. */
export function MatrixView({ watching }: { watching: Watching }): JSX.Element {
  const { puzzle } = watching.view.value;
  const blocks = useMemo(() => itemBlocks(puzzle), [puzzle]);
  return (
    <section class="matrix" aria-label="The matrix">
      {blocks.map((block) => (
        <Panel key={`${block.kind} ${puzzle}`} watching={watching} block={block} />
      ))}
    </section>
  );
}

/** What the squares mean, or the one that is pointed at. */
export function Legend({ watching }: { watching: Watching }): JSX.Element {
  return (
    <p
      class="aside legend"
      data-pointed={watching.pointed.value !== undefined}
      aria-live={watching.isPlaying.value ? "off" : "polite"}
    >
      {watching.pointed.value?.text ??
        "Each square is an item: the stronger, the fewer options it has left. A dot is covered, a ring chosen, a cross empty."}
    </p>
  );
}

function Panel({ watching, block }: { watching: Watching; block: ItemBlock }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { first, rows, cols } = block;
  const name = BLOCKS[block.kind];

  useSignalEffect(() => {
    const frame = watching.readFrame.value;
    if (!canvas.current || !frame) return;
    const chosen = watching.isRushing.value ? undefined : frame.item;
    paintPanel(canvas.current, { frame, block, chosen, lit: watching.pointed.value?.items ?? [] });
  });

  const point = (row: number, col: number): void => {
    const within = (line: number, lines: number): number =>
      Math.max(0, Math.min(Math.floor(line), lines - 1));
    watching.pointedItem.value = first + within(row, rows) * cols + within(col, cols);
  };
  const onPointer = (event: PointerEvent): void => {
    const square = (canvas.current?.clientWidth ?? cols) / cols;
    point(event.offsetY / square, event.offsetX / square);
  };
  const onKey = (event: KeyboardEvent): void => {
    const [down, across] = MOVES[event.key] ?? [];
    if (down === undefined || across === undefined) return;
    event.preventDefault();
    const at = (watching.pointedItem.value ?? first) - first;
    point(Math.floor(at / cols) + down, (at % cols) + across);
  };
  const leave = (): void => {
    watching.pointedItem.value = undefined;
  };
  return (
    <figure data-kind={block.kind}>
      <figcaption>{name}</figcaption>
      <canvas
        ref={canvas}
        style={{ aspectRatio: `${cols} / ${rows}` }}
        tabIndex={0}
        aria-label={`${name} items; the arrow keys point at them`}
        onPointerMove={onPointer}
        onPointerDown={onPointer}
        onPointerLeave={(event) => event.pointerType === "mouse" && leave()}
        onFocus={() => watching.pointedItem.peek() === undefined && point(0, 0)}
        onBlur={leave}
        onKeyDown={onKey}
      />
    </figure>
  );
}
