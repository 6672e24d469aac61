// All that the page does with a picture's pixels. It is loaded when the first picture comes.

import { decodeImage } from "./image";
import { readInWorker } from "./reader";
import type { Pictures } from "./types";

/** No phone's photograph comes near it. */
const MOST_MEBIBYTES = 100;

const TOO_MANY_BYTES = `The limit for a picture or a PDF is ${MOST_MEBIBYTES} MiB.`;
const NO_PDF_READER =
  "The PDF reader could not be fetched. Check your connection, and reload the page.";

export const browserPictures: Pictures = {
  async draw({ file, kind }, page, signal) {
    if (file.size > MOST_MEBIBYTES * 2 ** 20) throw new Error(TOO_MANY_BYTES);
    if (kind === "picture") return { pixels: await decodeImage(file), pageCount: 1 };
    const { drawPdfPage } = await import("./pdf").catch((cause: unknown) => {
      throw new Error(NO_PDF_READER, { cause });
    });
    return drawPdfPage(file, page, signal);
  },
  read: readInWorker,
};
