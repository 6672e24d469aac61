// Reads a workbook in a worker that lasts for one file, so that its memory is given back.

import { Failure, type Message, msg } from "../wording/message";
import { inOwnWorker } from "./ownWorker";

/** The worker's one reply. */
export type WorkbookReply = { text: string } | { failure: Message };

/**
 * The visible sheets of an `.xlsx` or `.ods` file, as tab-separated values. It rejects with a
 * `Failure`, or once aborted with the signal's reason.
 */
export function workbookText(file: Blob, signal: AbortSignal): Promise<string> {
  const ask = (worker: Worker): Promise<string> =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<WorkbookReply>): void => {
        if ("text" in data) resolve(data.text);
        else reject(new Failure(data.failure));
      };
      worker.postMessage(file);
    });
  return inOwnWorker(spawn, msg("workbook-no-worker"), signal, ask);
}

function spawn(): Worker {
  return new Worker(new URL("./workbook.worker.ts", import.meta.url), { type: "module" });
}
