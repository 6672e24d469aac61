import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { itemBlocks } from "../../generated/hexadoku";
import { useApp } from "../../state/app";
import { capitalised } from "../../state/wording";
import { paintPanel } from "./paintPanel";

const MOVES: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Every item of the matrix, as a square in the panel of its kind. */
export function MatrixView(): JSX.Element {
  const { board, watching } = useApp();
  const { puzzle, side } = board.view.value;
  return (
    <section class="matrix" aria-label="The matrix">
      <Panel key={side} name="Cells" index={0} rows={side} />
      {itemBlocks(puzzle)
        .slice(1)
        .map(({ kind, rows }, index) => (
          <Panel
            key={`${kind} ${side}`}
            name={`${capitalised(kind)} × symbol`}
            index={index + 1}
            rows={rows}
          />
        ))}
      <p
        class="aside"
        data-pointed={watching.pointed.value !== undefined}
        aria-live={watching.isPlaying.value ? "off" : "polite"}
      >
        {watching.pointed.value?.text ??
          "Each square is an item: the stronger, the fewer options it has left. A dot is covered, a ring chosen, a cross empty."}
      </p>
    </section>
  );
}

function Panel({ name, index, rows }: { name: string; index: number; rows: number }): JSX.Element {
  const { board, watching } = useApp();
  const canvas = useRef<HTMLCanvasElement>(null);
  const side = board.side.value;
  const first = index * side * side;

  useSignalEffect(() => {
    const frame = watching.readFrame.value;
    if (!canvas.current || !frame) return;
    const chosen = watching.isRushing.value ? undefined : frame.item;
    paintPanel(canvas.current, {
      frame,
      side: board.side.value,
      panel: index,
      rows,
      chosen,
      lit: watching.pointed.value?.items ?? [],
    });
  });

  const point = (row: number, col: number): void => {
    const within = (line: number, lines: number): number =>
      Math.max(0, Math.min(Math.floor(line), lines - 1));
    watching.pointedItem.value = first + within(row, rows) * side + within(col, side);
  };
  const onPointer = (event: PointerEvent): void => {
    const square = (canvas.current?.clientWidth ?? side) / side;
    point(event.offsetY / square, event.offsetX / square);
  };
  const onKey = (event: KeyboardEvent): void => {
    const [down, cols] = MOVES[event.key] ?? [];
    if (down === undefined || cols === undefined) return;
    event.preventDefault();
    const at = (watching.pointedItem.value ?? first) - first;
    point(Math.floor(at / side) + down, (at % side) + cols);
  };
  const leave = (): void => {
    watching.pointedItem.value = undefined;
  };
  return (
    <figure>
      <figcaption>{name}</figcaption>
      <canvas
        ref={canvas}
        style={{ aspectRatio: `${side} / ${rows}` }}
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
