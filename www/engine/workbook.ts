// Reads a workbook in a worker that lasts for one file, so that its memory is given back.

/** The worker's one reply. */
export type WorkbookReply = { text: string } | { failure: string };

const NO_WORKER = "The workbook reader could not be started. Reload the page and try again.";

/**
 * The visible sheets of an `.xlsx` or `.ods` file, as tab-separated values. It rejects with an error
 * whose message is a whole sentence for the player, or once aborted with the signal's reason.
 */
export async function workbookText(file: Blob, signal: AbortSignal): Promise<string> {
  signal.throwIfAborted();
  const worker = startWorker();
  const finished = new AbortController();
  try {
    return await new Promise<string>((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason), { signal: finished.signal });
      worker.onerror = (event): void => {
        event.preventDefault();
        reject(new Error(NO_WORKER));
      };
      worker.onmessage = ({ data }: MessageEvent<WorkbookReply>): void => {
        if ("text" in data) resolve(data.text);
        else reject(new Error(data.failure));
      };
      worker.postMessage(file);
    });
  } finally {
    finished.abort();
    worker.terminate();
  }
}

function startWorker(): Worker {
  try {
    return new Worker(new URL("./workbook.worker.ts", import.meta.url), { type: "module" });
  } catch (cause) {
    throw new Error(NO_WORKER, { cause });
  }
}
