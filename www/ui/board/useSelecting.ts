import type { ReadonlySignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { cellsBetween, type Point, pointIn } from "./drag";

/** A sloppy tap moves less than this. */
const LEAST_DRAG_PIXELS = 12;

export interface Selection {
  side: ReadonlySignal<number>;
  /** In the order in which they were selected. */
  cells: ReadonlySignal<number[]>;
  select(cell: number): void;
  add(cell: number): void;
  toggle(cell: number): void;
  /** Lights a cell that some text names. */
  point(cell: number | undefined): void;
}

interface Handlers {
  onPointerDown(event: PointerEvent): void;
  onPointerMove(event: PointerEvent): void;
  onMouseDown(event: MouseEvent): void;
}

interface Drag {
  start: PointerEvent;
  latest: Point;
  isUnderWay: boolean;
}

export function focusCell(cell: number | undefined): void {
  document
    .querySelector<HTMLElement>(`.grid [data-cell="${cell}"]`)
    ?.focus({ preventScroll: true });
}

export function cellOf(target: EventTarget | null | undefined): number | undefined {
  const cell = target instanceof Element ? target.closest<HTMLElement>("[data-cell]") : null;
  return cell ? Number(cell.dataset.cell) : undefined;
}

/** Selecting by tap, drag and modified click, for an element that is filled with cells. */
export function useSelecting(selection: Selection, takeTouch: (cell: number) => boolean): Handlers {
  const drag = useRef<Drag | undefined>(undefined);
  return {
    onPointerDown(event) {
      const cell = cellOf(event.target);
      drag.current = undefined;
      if (cell === undefined || !event.isPrimary || event.button !== 0) return;
      drag.current = { start: event, latest: locate(event).point, isUnderWay: false };
      if (event.ctrlKey || event.metaKey || event.shiftKey) selection.toggle(cell);
      else if (event.pointerType === "mouse" || !takeTouch(cell)) selection.select(cell);
      focusCell(selection.cells.value.at(-1));
    },
    onPointerMove(event) {
      if (event.buttons !== 1) drag.current = undefined;
      const { current } = drag;
      if (current?.start.pointerId !== event.pointerId) return;
      const { clientX, clientY } = current.start;
      current.isUnderWay ||=
        Math.hypot(event.clientX - clientX, event.clientY - clientY) >= LEAST_DRAG_PIXELS;
      if (!current.isUnderWay) return;
      const { cells, across, point } = locate(event);
      for (const place of cellsBetween(current.latest, point, across, cells.length / across))
        selection.add(cellOf(cells[place]) ?? 0);
      current.latest = point;
    },
    // The focus would go to the cell under the pointer, even one that was just deselected.
    onMouseDown: (event) => event.preventDefault(),
  };
}

function locate(event: PointerEvent): { cells: Element[]; across: number; point: Point } {
  const holder = event.currentTarget as Element;
  const cells = [...holder.querySelectorAll("[data-cell]")];
  const widthOf = (element = holder): number => element.getBoundingClientRect().width;
  const across = Math.round(widthOf() / widthOf(cells[0]));
  return { cells, across, point: pointIn(holder, event, across) };
}
