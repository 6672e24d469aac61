import { Failure, msg } from "../../wording/message";

/** In pixels. At 2,400, a 12-megapixel photograph takes over 2 s to read. */
export const LONGEST_SIDE = 2048;

/** The pixels that `paint` leaves on white paper of this size. */
export async function paintOnWhite(
  width: number,
  height: number,
  paint: (context: CanvasRenderingContext2D) => void | Promise<void>,
): Promise<ImageData> {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  try {
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (!context) throw new Failure(msg("scan-no-memory"));
    context.fillStyle = "white";
    context.fillRect(0, 0, width, height);
    await paint(context);
    return context.getImageData(0, 0, width, height);
  } finally {
    // Safari allows a page little memory for canvases, and is slow to collect them.
    canvas.width = canvas.height = 0;
  }
}

/** A size in whole pixels, none of them 0. */
export function scaled(width: number, height: number, scale: number): [number, number] {
  return [Math.max(1, Math.round(width * scale)), Math.max(1, Math.round(height * scale))];
}
