// The second tap of a double tap is meant for the control that the first one hit. If that control
// has gone or moved, the tap would hit whatever took its place, so it is ignored.

const DOUBLE_TAP_MILLIS = 500;
const SAME_SPOT_PIXELS = 20;
const TAP_EVENTS = ["pointerdown", "mousedown", "click"] as const;

export function ignoreStraySecondTaps(): void {
  let first: { control: Element; click: MouseEvent } | undefined;
  let isIgnoring = false;

  const isStray = ({ clientX, clientY, timeStamp }: MouseEvent): boolean => {
    if (!first) return false;
    const { control, click } = first;
    return (
      timeStamp - click.timeStamp < DOUBLE_TAP_MILLIS &&
      Math.hypot(clientX - click.clientX, clientY - click.clientY) < SAME_SPOT_PIXELS &&
      !control.contains(document.elementFromPoint(click.clientX, click.clientY))
    );
  };

  const onTap = (event: MouseEvent): void => {
    // The keyboard clicks too, with a count of 0.
    if (event.type === "click" && event.detail === 0) return;
    if (event.type === "pointerdown") isIgnoring = isStray(event);
    if (isIgnoring) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click") {
      const control = event.target instanceof Element ? event.target.closest("button") : null;
      first = control ? { control, click: event } : undefined;
    }
  };

  for (const type of TAP_EVENTS) addEventListener(type, onTap, { capture: true });
  // Whoever has pressed a key in between is not tapping twice.
  const onKey = (): void => {
    first = undefined;
  };
  addEventListener("keydown", onKey, { capture: true });
}
