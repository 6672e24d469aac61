import type { ReadonlySignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { cellsBetween, type Point, pointIn } from "./drag";

/** A sloppy tap moves less than this. */
export const LEAST_DRAG_PIXELS = 12;

export interface Selection {
  side: ReadonlySignal<number>;
  /** In the order in which they were selected. */
  cells: ReadonlySignal<number[]>;
  select(cell: number): void;
  selectAll(cells: number[]): void;
  add(cell: number): void;
  toggle(cell: number): void;
  /** Lights a cell that some text names. */
  point(cell: number | undefined): void;
}

/** What a screen makes of a pointer on the cells, besides selecting them. */
export interface Touching {
  /** Gives `true` if it has dealt with a finger on the cell. */
  takeTouch(cell: number): boolean;
  /** A plain tap or drag has ended, and its cells are selected. */
  endStroke(): void;
}

export interface Selecting {
  onPointerDown(event: PointerEvent): void;
  onPointerMove(event: PointerEvent): void;
  onPointerUp(event: PointerEvent): void;
  onPointerCancel(event: PointerEvent): void;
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
export function useSelecting(selection: Selection, touching: Touching): Selecting {
  const drag = useRef<Drag | undefined>(undefined);
  return {
    onPointerDown(event) {
      const cell = cellOf(event.target);
      drag.current = undefined;
      if (cell === undefined || !event.isPrimary || event.button !== 0) return;
      drag.current = { start: event, latest: locate(event).point, isUnderWay: false };
      if (isModified(event)) selection.toggle(cell);
      else if (event.pointerType === "mouse" || !touching.takeTouch(cell)) selection.select(cell);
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
    onPointerUp({ pointerId }) {
      const start = drag.current?.start;
      if (start?.pointerId !== pointerId) return;
      drag.current = undefined;
      if (!isModified(start)) touching.endStroke();
    },
    onPointerCancel() {
      drag.current = undefined;
    },
    // The focus would go to the cell under the pointer, even one that was just deselected.
    onMouseDown: (event) => event.preventDefault(),
  };
}

function isModified({ ctrlKey, metaKey, shiftKey }: PointerEvent): boolean {
  return ctrlKey || metaKey || shiftKey;
}

function locate(event: PointerEvent): { cells: Element[]; across: number; point: Point } {
  const holder = event.currentTarget as Element;
  const cells = [...holder.querySelectorAll("[data-cell]")];
  const widthOf = (element = holder): number => element.getBoundingClientRect().width;
  const across = Math.round(widthOf() / widthOf(cells[0]));
  return { cells, across, point: pointIn(holder, event, across) };
}
