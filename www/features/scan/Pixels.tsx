// Pixels on a canvas, which its styles then size.

import { useSignal } from "@preact/signals";
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Corners } from "../../engine/scanning/types";
import { inPerspective } from "./corners";

/** A canvas that is shown any smaller than half its size skips pixels, and loses thin lines. */
const MOST_REDUCTION = 2;
const PIECE_PIXELS = 160;

/** The whole picture. */
export function Pixels({ pixels }: { pixels: ImageData }): JSX.Element {
  const canvas = useCanvas();
  const usefulWidth = useSignal(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      usefulWidth.value = (entry?.contentRect.width ?? 0) * devicePixelRatio * MOST_REDUCTION;
    });
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, []);
  const width = Math.min(pixels.width, Math.round(usefulWidth.value));
  useLayoutEffect(() => {
    if (width === 0) return;
    let isWanted = true;
    const height = Math.ceil((width * pixels.height) / pixels.width);
    const options = { resizeWidth: width, resizeHeight: height, resizeQuality: "high" } as const;
    void createImageBitmap(pixels, options).then((bitmap) => {
      if (isWanted) cleared(canvas, width, height)?.drawImage(bitmap, 0, 0, width, height);
      bitmap.close();
    });
    return () => {
      isWanted = false;
    };
  }, [pixels, width]);
  const aspectRatio = `${pixels.width} / ${pixels.height}`;
  return <canvas ref={canvas} class="pixels" style={{ aspectRatio }} />;
}

interface AroundProps {
  pixels: ImageData;
  middle: [number, number];
  side: number;
}

/** The square of this side around a point. What lies outside the picture is transparent. */
export function Around({ pixels, middle: [x, y], side }: AroundProps): JSX.Element {
  const canvas = useCanvas();
  useLayoutEffect(() => {
    const [left, top, size] = [Math.round(x - side / 2), Math.round(y - side / 2), Math.ceil(side)];
    cleared(canvas, size, size)?.putImageData(pixels, -left, -top, left, top, size, size);
  }, [pixels, x, y, side]);
  return <canvas ref={canvas} class="pixels" />;
}

interface InGridProps extends AroundProps {
  corners: Corners;
}

/** The same for a point of the grid with these corners, with `middle` and `side` as shares of it. */
export function AroundInGrid({ pixels, corners, middle: [x, y], side }: InGridProps): JSX.Element {
  const canvas = useCanvas();
  useLayoutEffect(() => {
    const { data, width, height } = pixels;
    const [piece, place] = [new ImageData(PIECE_PIXELS, PIECE_PIXELS), inPerspective(corners)];
    const offset = (line: number): number => side * (line / PIECE_PIXELS - 0.5);
    for (let at = 0; at < PIECE_PIXELS ** 2; at++) {
      const [col, row] = place([
        x + offset(at % PIECE_PIXELS),
        y + offset(Math.floor(at / PIECE_PIXELS)),
      ]);
      if (col < 0 || row < 0 || col >= width || row >= height) continue;
      const from = 4 * (Math.floor(row) * width + Math.floor(col));
      piece.data.set(data.subarray(from, from + 4), 4 * at);
    }
    cleared(canvas, PIECE_PIXELS, PIECE_PIXELS)?.putImageData(piece, 0, 0);
  }, [pixels, corners, x, y, side]);
  return <canvas ref={canvas} class="pixels" />;
}

type Canvas = RefObject<HTMLCanvasElement | null>;

/** It is emptied at the end: Safari allows canvases little memory, and is slow to collect them. */
function useCanvas(): Canvas {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const element = canvas.current;
    return () => {
      if (element) element.width = element.height = 0;
    };
  }, []);
  return canvas;
}

function cleared(canvas: Canvas, width: number, height: number): CanvasRenderingContext2D | null {
  return canvas.current && Object.assign(canvas.current, { width, height }).getContext("2d");
}
