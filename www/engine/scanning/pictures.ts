// All that the page does with a picture's pixels. It is loaded when the first picture comes.

import { Failure, msg } from "../../wording/message";
import { decodeImage } from "./image";
import { readInWorker } from "./reader";
import type { Pictures } from "./types";

/** No phone's photograph comes near it. */
const MOST_MEBIBYTES = 100;

const TOO_MANY_BYTES = msg("scan-too-many-bytes", { mebibytes: MOST_MEBIBYTES });

export const browserPictures: Pictures = {
  async draw({ file, kind }, page, signal) {
    if (file.size > MOST_MEBIBYTES * 2 ** 20) throw new Failure(TOO_MANY_BYTES);
    if (kind === "picture") return { pixels: await decodeImage(file), pageCount: 1 };
    const { drawPdfPage } = await import("./pdf").catch(() => {
      throw new Failure(msg("scan-no-pdf-reader"));
    });
    return drawPdfPage(file, page, signal);
  },
  read: readInWorker,
};
