// Reads a picture in a worker of its own, because the reading is one long call that cannot pause.

import { Failure, type Message, msg } from "../../wording/message";
import { inOwnWorker } from "../ownWorker";
import type { PictureReading, PictureRequest, Pictures } from "./types";

export interface ToReader {
  pixels: ImageData;
  request: PictureRequest;
}

export type FromReader = { fraction: number } | { reading: PictureReading } | { failure: Message };

export const readInWorker: Pictures["read"] = (pixels, request, onFraction, signal) => {
  const ask = (worker: Worker): Promise<PictureReading> =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<FromReader>): void => {
        if ("fraction" in data) onFraction(data.fraction);
        else if ("reading" in data) resolve(data.reading);
        else reject(new Failure(data.failure));
      };
      worker.postMessage({ pixels, request } satisfies ToReader);
    });
  return inOwnWorker(spawn, msg("scan-no-reader"), signal, ask);
};

function spawn(): Worker {
  return new Worker(new URL("./picture.worker.ts", import.meta.url), { type: "module" });
}
