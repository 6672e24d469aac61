import { useLayoutEffect, useRef } from "preact/hooks";
import type { Cancel, Clock } from "../../platform/clock";

/** Android's own long press takes as long, unless its owner has chosen otherwise. */
const HOLD_MILLIS = 400;
const SLACK_PIXELS = 4;

export interface LongPress {
  onPointerDown(event: PointerEvent): void;
}

/**
 * Gives a button's handler, for an action that happens while it is still held. The release then
 * makes no click.
 */
export function useLongPress(clock: Clock): (onHold: (press: MouseEvent) => void) => LongPress {
  const stopWaiting = useRef<Cancel | undefined>(undefined);
  useLayoutEffect(() => () => stopWaiting.current?.(), []);
  return (onHold) => ({
    onPointerDown(press) {
      if (press.isPrimary && press.button === 0)
        stopWaiting.current = watch(press, clock, () => onHold(press));
    },
  });
}

/**
 * Follows one press until the next begins, since its click and its context menu may come after
 * the release. It listens on the window, because the action may take the button away.
 */
function watch(press: PointerEvent, clock: Clock, action: () => void): Cancel {
  const button = (press.currentTarget as Element).getBoundingClientRect();
  const listening = new AbortController();
  const on = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void => addEventListener(type, listener, { capture: true, signal: listening.signal });

  let state: "waiting" | "held" | "over" = "waiting";
  const cancel = (): void => {
    if (state === "waiting") state = "over";
  };
  const hold = (): void => {
    if (state !== "waiting") return;
    state = "held";
    action();
  };
  // If the page was busy, a release may be waiting its turn, and comes before the next frame.
  clock.after(HOLD_MILLIS, () => clock.nextFrame(hold));

  on("pointerup", cancel);
  on("pointercancel", cancel);
  on("pointermove", (move) => {
    // A finger can land just beside a button and be given to it, and it never lies quite still.
    if (distance(button, move) > distance(button, press) + SLACK_PIXELS) cancel();
  });
  on("contextmenu", (event) => {
    if (press.pointerType === "mouse") return cancel();
    // If the system's long press comes first, no click follows, so it must count as ours.
    event.preventDefault();
    hold();
  });
  on("click", (event) => {
    // The keyboard clicks too, with a count of 0.
    if (state !== "held" || event.detail === 0) return;
    state = "over";
    event.preventDefault();
    event.stopPropagation();
  });
  on("pointerdown", () => {
    cancel();
    listening.abort();
    delete document.documentElement.dataset.pressing;
  });
  document.documentElement.dataset.pressing = "";
  return cancel;
}

function distance({ left, right, top, bottom }: DOMRect, { clientX, clientY }: MouseEvent): number {
  return Math.max(0, left - clientX, clientX - right, top - clientY, clientY - bottom);
}
