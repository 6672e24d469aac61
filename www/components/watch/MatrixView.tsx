import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useApp } from "../../state/app";
import { paintPanel } from "./paintPanel";

const PANELS = ["Cells", "Row × symbol", "Column × symbol", "Box × symbol"];
const MOVES: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Every item of the matrix, as a square in one of four panels. */
export function MatrixView(): JSX.Element {
  const { watching } = useApp();
  return (
    <section class="matrix" aria-label="The matrix">
      {PANELS.map((name, index) => (
        <Panel key={name} name={name} index={index} />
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

function Panel({ name, index }: { name: string; index: number }): JSX.Element {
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
      chosen,
      lit: watching.pointed.value?.items ?? [],
    });
  });

  const point = (row: number, col: number): void => {
    const within = (line: number): number => Math.max(0, Math.min(Math.floor(line), side - 1));
    watching.pointedItem.value = first + within(row) * side + within(col);
  };
  const onPointer = (event: PointerEvent): void => {
    const square = (canvas.current?.clientWidth ?? side) / side;
    point(event.offsetY / square, event.offsetX / square);
  };
  const onKey = (event: KeyboardEvent): void => {
    const [rows, cols] = MOVES[event.key] ?? [];
    if (rows === undefined || cols === undefined) return;
    event.preventDefault();
    const at = (watching.pointedItem.value ?? first) - first;
    point(Math.floor(at / side) + rows, (at % side) + cols);
  };
  const leave = (): void => {
    watching.pointedItem.value = undefined;
  };
  return (
    <figure>
      <figcaption>{name}</figcaption>
      <canvas
        ref={canvas}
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
