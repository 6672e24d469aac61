// Pixels on a canvas, which its styles then size. Screen readers have the board instead.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** The whole picture. */
export function Pixels({ pixels }: { pixels: ImageData }): JSX.Element {
  return <Crop pixels={pixels} left={0} top={0} width={pixels.width} height={pixels.height} />;
}

/** The square of this side around a point. What lies outside the picture is transparent. */
export function Around({
  pixels,
  middle: [x, y],
  side,
}: {
  pixels: ImageData;
  middle: [number, number];
  side: number;
}): JSX.Element {
  const [left, top, width] = [Math.round(x - side / 2), Math.round(y - side / 2), Math.round(side)];
  return <Crop pixels={pixels} left={left} top={top} width={width} height={width} />;
}

type CropProps = { pixels: ImageData } & Record<"left" | "top" | "width" | "height", number>;

function Crop({ pixels, left, top, width, height }: CropProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return;
    Object.assign(element, { width, height });
    element.getContext("2d")?.putImageData(pixels, -left, -top, left, top, width, height);
    // Safari allows a page little memory for canvases, and is slow to collect them.
    return () => void Object.assign(element, { width: 0, height: 0 });
  }, [pixels, left, top, width, height]);
  return <canvas ref={canvas} class="pixels" />;
}
