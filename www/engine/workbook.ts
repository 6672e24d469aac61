// Reads a workbook in a worker that lasts for one file, so that its memory is given back.

import { inOwnWorker } from "./ownWorker";

/** The worker's one reply. */
export type WorkbookReply = { text: string } | { failure: string };

const NO_WORKER = "The workbook reader could not be started. Reload the page and try again.";

/**
 * The visible sheets of an `.xlsx` or `.ods` file, as tab-separated values. It rejects with an error
 * whose message is a whole sentence for the player, or once aborted with the signal's reason.
 */
export function workbookText(file: Blob, signal: AbortSignal): Promise<string> {
  const ask = (worker: Worker): Promise<string> =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<WorkbookReply>): void => {
        if ("text" in data) resolve(data.text);
        else reject(new Error(data.failure));
      };
      worker.postMessage(file);
    });
  return inOwnWorker(spawn, NO_WORKER, signal, ask);
}

function spawn(): Worker {
  return new Worker(new URL("./workbook.worker.ts", import.meta.url), { type: "module" });
}
