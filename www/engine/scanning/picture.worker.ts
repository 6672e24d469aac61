// Fetches the picture reader, and answers one picture with its reading or with why there is none.

import init, { Picture } from "../../generated/hexadoku_picture";
import moduleUrl from "../../generated/hexadoku_picture_bg.wasm?url";
import { msg } from "../../wording/message";
import type { FromReader, ToReader } from "./reader";
import type { PictureReading } from "./types";

/** In pixels. It divides evenly into cells for every size but 9×9. */
const STRAIGHTENED_SIDE = 1200;

async function loadReader(): Promise<void> {
  const response = await fetch(moduleUrl);
  // Unlike the streaming compile, this works whatever type the host gives the file.
  await init({ module_or_path: await response.arrayBuffer() });
}

/** Nothing is freed, because the worker ends with its reply. */
function read({ pixels: { data, width, height }, request }: ToReader): PictureReading {
  const picture = new Picture(new Uint8Array(data.buffer), width, height);
  const outcome = picture.read(request, (fraction: number) => send({ fraction }));
  const rgba = picture.straightened(STRAIGHTENED_SIDE);
  const straightened = rgba && new ImageData(new Uint8ClampedArray(rgba), STRAIGHTENED_SIDE);
  return { ...outcome, straightened };
}

function send(message: FromReader): void {
  postMessage(message);
}

addEventListener("message", ({ data }: MessageEvent<ToReader>): void => {
  loadReader()
    .then(
      () => send({ reading: read(data) }),
      () => send({ failure: msg("scan-no-reader") }),
    )
    .catch(() => send({ failure: msg("scan-reader-failed") }));
});
