import type { Bitmap2D } from "lean-qr";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Black on white in any theme, inside the four modules of quiet zone that the standard asks for. */
const PAINT = { on: [0, 0, 0], off: [255, 255, 255], pad: 4 } as const;

/** As large as its room allows, with a whole number of the screen's pixels to each module. */
export function QrCode({ code, label }: { code: Bitmap2D; label: string }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const [element, room] = [canvas.current, canvas.current?.parentElement];
    if (!element || !room) return undefined;
    code.toCanvas(element, PAINT);
    const observer = new ResizeObserver(() => {
      const step = element.width / devicePixelRatio;
      const steps = Math.floor(Math.min(room.clientWidth, room.clientHeight) / step);
      element.style.width = `${step * Math.max(steps, 1)}px`;
    });
    observer.observe(room);
    return () => observer.disconnect();
  }, [code]);
  return (
    <div class="qr-code">
      <canvas ref={canvas} role="img" aria-label={label} />
    </div>
  );
}
