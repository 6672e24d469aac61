// SVG to PNG, by way of a canvas.

/** 203 mm at the resolution below. */
const WIDTH = 2400;
/** The signature and the header chunk, after which the others may come. */
const HEADER_BYTES = 33;
/** A `pHYs` chunk for 300 dots an inch: its length, its name, 11,811 dots a metre each way, and its CRC. */
const RESOLUTION = Uint8Array.from([
  0, 0, 0, 9, 112, 72, 89, 115, 0, 0, 46, 35, 0, 0, 46, 35, 1, 120, 165, 63, 118,
]);

/**
 * A PNG that states 300 dpi. A canvas states none, and programs would assume a screen's resolution.
 */
export async function pngOf(svg: Blob): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const height = Math.round((WIDTH * image.height) / image.width);
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("The browser has no canvas to spare.");
  // The height was rounded, which could leave a transparent edge.
  pen.fillStyle = "white";
  pen.fillRect(0, 0, WIDTH, height);
  pen.drawImage(image, 0, 0, WIDTH, height);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("The canvas could not be encoded.");
  const parts = [png.slice(0, HEADER_BYTES), RESOLUTION, png.slice(HEADER_BYTES)];
  return new Blob(parts, { type: png.type });
}
