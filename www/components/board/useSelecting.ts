import { useRef } from "preact/hooks";
import { useApp } from "../../state/app";
import type { Cursor } from "../../state/cursor";

/** A drag takes in a cell only this near its middle, so that a sloppy tap or a diagonal takes no other. */
const REACH = 0.42;
const LEAST_DRAG_PIXELS = 12;

interface Handlers {
  onPointerDown(event: PointerEvent): void;
  onPointerMove(event: PointerEvent): void;
  onMouseDown(event: MouseEvent): void;
}

export function focusCell(cell: number): void {
  document
    .querySelector<HTMLElement>(`.grid [data-cell="${cell}"]`)
    ?.focus({ preventScroll: true });
}

/** Readies the board for typing, now and once any dialog has given the focus back. */
export function startTyping(cursor: Cursor): void {
  cursor.select(0);
  focusCell(0);
  requestAnimationFrame(() => focusCell(cursor.here()));
}

/** Selecting by tap, drag and modified click, for an element that holds cells. */
export function useSelecting(): Handlers {
  const { cursor } = useApp();
  const start = useRef<PointerEvent | undefined>(undefined);
  return {
    onPointerDown(event) {
      const cell = cellOf(event.target);
      start.current = undefined;
      if (!cell || !event.isPrimary || event.button !== 0) return;
      start.current = event;
      if (event.ctrlKey || event.metaKey || event.shiftKey)
        cursor.toggle(Number(cell.dataset.cell));
      else cursor.select(Number(cell.dataset.cell));
      focusCell(cursor.here());
    },
    onPointerMove({ buttons, clientX: x, clientY: y, currentTarget, pointerId }) {
      if (buttons !== 1) start.current = undefined;
      const from = start.current;
      if (
        from?.pointerId !== pointerId ||
        Math.hypot(x - from.clientX, y - from.clientY) < LEAST_DRAG_PIXELS
      )
        return;
      // A touch stays with the element that it began on, so the event's target is no guide.
      const cell = cellOf(document.elementFromPoint(x, y));
      if (!cell || !(currentTarget instanceof Node && currentTarget.contains(cell))) return;
      const { left, top, width } = cell.getBoundingClientRect();
      if (Math.hypot(x - left - width / 2, y - top - width / 2) < REACH * width)
        cursor.add(Number(cell.dataset.cell));
    },
    // The focus would go to the cell under the pointer, even one that was just deselected.
    onMouseDown: (event) => event.preventDefault(),
  };
}

function cellOf(target: EventTarget | null): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>("[data-cell]") : null;
}
