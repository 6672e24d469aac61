// The browser decodes a picture, so the page reads whichever formats it does.

import { LONGEST_SIDE, paintOnWhite, scaled } from "./canvas";

const MOST_MEGAPIXELS = 128;

const TOO_MANY_PIXELS = `The limit for a picture is ${MOST_MEGAPIXELS} megapixels.`;
const NOT_DECODED =
  "It is damaged, or in a format that this browser cannot show. Try a JPEG or a PNG.";

export async function decodeImage(file: Blob): Promise<ImageData> {
  const { naturalWidth, naturalHeight } = await measure(file);
  if (naturalWidth * naturalHeight > MOST_MEGAPIXELS * 1e6) throw new Error(TOO_MANY_PIXELS);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(naturalWidth, naturalHeight));
  const [width, height] = scaled(naturalWidth, naturalHeight, scale);
  // Unlike an element, a bitmap is decoded off this thread, and can be given back at once.
  const bitmap = await createImageBitmap(file, {
    resizeWidth: width,
    resizeHeight: height,
    resizeQuality: "high",
  }).catch((cause: unknown) => {
    throw new Error(NOT_DECODED, { cause });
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
      image.onerror = () => reject(new Error(NOT_DECODED));
      image.src = url;
    });
  } finally {
    URL.revokeObjectURL(url);
  }
}
