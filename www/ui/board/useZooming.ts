import { batch } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Point } from "./drag";
import { LEAST_DRAG_PIXELS, type Selecting, type Selection } from "./useSelecting";
import { clamped, type Zoom } from "./zoom";

/** A cap on each wheel event, since a mouse's notch reports far more than a touchpad's pinch. */
const MOST_WHEEL_PIXELS = 25;
const ZOOM_PER_WHEEL_PIXEL = 0.01;
/** A pinch that ends this near to the whole board was meant to reach it. */
const NEARLY_WHOLE = 1.1;

interface Gesture {
  fingers: Map<number, Point>;
  /** One finger selects cells, unless the board is zoomed. Then it taps, or pans once it moves. */
  kind: "selecting" | "tapping" | "moving";
  selectedBefore: number[];
}

interface Zooming extends Selecting {
  onWheel(event: WheelEvent): void;
}

/** Pinching, panning and the wheel. Whatever is none of those is passed on to `selecting`. */
export function useZooming(zoom: Zoom, selection: Selection, selecting: Selecting): Zooming {
  const gesture = useRef<Gesture | undefined>(undefined);
  const gestureOf = ({ pointerId }: PointerEvent): Gesture | undefined =>
    gesture.current?.fingers.has(pointerId) ? gesture.current : undefined;
  const lift = (event: PointerEvent): void => {
    gesture.current?.fingers.delete(event.pointerId);
    if (zoom.pinchedFrom.value === undefined) return;
    zoom.pinchedFrom.value = undefined;
    if (zoom.framing.value.scale < NEARLY_WHOLE) zoom.reset();
  };
  return {
    ...selecting,
    onPointerDown(event) {
      if (event.pointerType !== "touch") return selecting.onPointerDown(event);
      if (event.isPrimary || !gesture.current) {
        const kind = zoom.isIn.value ? "tapping" : "selecting";
        gesture.current = { fingers: new Map(), kind, selectedBefore: selection.cells.value };
      }
      const { current } = gesture;
      current.fingers.set(event.pointerId, pointOf(event));
      if (current.fingers.size > 1) {
        selecting.onPointerCancel(event);
        if (current.kind === "selecting") selection.selectAll(current.selectedBefore);
        current.kind = "moving";
        zoom.pinchedFrom.value ??= zoom.framing.value.scale;
      } else if (current.kind === "selecting") selecting.onPointerDown(event);
    },
    onPointerMove(event) {
      const current = gestureOf(event);
      if (!current || current.kind === "selecting") return selecting.onPointerMove(event);
      const before = spreadOf([...current.fingers.values()]);
      if (current.kind === "tapping" && distance(before, pointOf(event)) < LEAST_DRAG_PIXELS)
        return;
      current.kind = "moving";
      current.fingers.set(event.pointerId, pointOf(event));
      const after = spreadOf([...current.fingers.values()]);
      const { left, top, width } = windowOf(event);
      batch(() => {
        zoom.scaleBy(after.span / before.span, (before.x - left) / width, (before.y - top) / width);
        zoom.pan((before.x - after.x) / width, (before.y - after.y) / width);
      });
    },
    onPointerUp(event) {
      if (gestureOf(event)?.kind === "tapping") selecting.onPointerDown(event);
      selecting.onPointerUp(event);
      lift(event);
    },
    onPointerCancel(event) {
      selecting.onPointerCancel(event);
      lift(event);
    },
    onWheel(event) {
      const { clientX, clientY, deltaX, deltaY } = event;
      const isScaling = (event.ctrlKey || event.metaKey) && zoom.most > 1;
      if (!isScaling && !zoom.isIn.value) return;
      event.preventDefault();
      const { left, top, width } = windowOf(event);
      const turn = clamped(-deltaY, -MOST_WHEEL_PIXELS, MOST_WHEEL_PIXELS) * ZOOM_PER_WHEEL_PIXEL;
      if (isScaling)
        zoom.scaleBy(Math.exp(turn), (clientX - left) / width, (clientY - top) / width);
      else if (event.shiftKey) zoom.pan((deltaX + deltaY) / width, 0);
      else zoom.pan(deltaX / width, deltaY / width);
    },
  };
}

function pointOf({ clientX, clientY }: PointerEvent): Point {
  return { x: clientX, y: clientY };
}

function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/** The middle of the first two fingers, and how far apart they are. That is never 0. */
function spreadOf([one = { x: 0, y: 0 }, other = one]: Point[]): Point & { span: number } {
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, span: distance(one, other) || 1 };
}

function windowOf({ currentTarget }: Event): DOMRect {
  const grid = currentTarget as Element;
  return (grid.closest(".pane") ?? grid).getBoundingClientRect();
}
