// The browser decodes a picture, so the page reads whichever formats it does.

import { Failure, msg } from "../../wording/message";
import { LONGEST_SIDE, paintOnWhite, scaled } from "./canvas";

const MOST_MEGAPIXELS = 128;

const TOO_MANY_PIXELS = msg("scan-too-many-pixels", { megapixels: MOST_MEGAPIXELS });
const NOT_DECODED = msg("scan-not-decoded");

export async function decodeImage(file: Blob): Promise<ImageData> {
  const { naturalWidth, naturalHeight } = await measure(file);
  if (naturalWidth * naturalHeight > MOST_MEGAPIXELS * 1e6) throw new Failure(TOO_MANY_PIXELS);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(naturalWidth, naturalHeight));
  const [width, height] = scaled(naturalWidth, naturalHeight, scale);
  // Unlike an element, a bitmap is decoded off this thread, and can be given back at once.
  const bitmap = await createImageBitmap(file, {
    resizeWidth: width,
    resizeHeight: height,
    resizeQuality: "high",
  }).catch(() => {
    throw new Failure(NOT_DECODED);
  });
  try {
    return await paintOnWhite(width, height, (context) =>
      context.drawImage(bitmap, 0, 0, width, height),
    );
  } finally {
    bitmap.close();
  }
}

/** An element that is never drawn learns its size from the file's header, and decodes no more. */
async function measure(file: Blob): Promise<HTMLImageElement> {
  const [image, url] = [new Image(), URL.createObjectURL(file)];
  try {
    return await new Promise((resolve, reject) => {
      image.onload = () => resolve(image);
      image.onerror = () => reject(new Failure(NOT_DECODED));
      image.src = url;
    });
  } finally {
    URL.revokeObjectURL(url);
  }
}
