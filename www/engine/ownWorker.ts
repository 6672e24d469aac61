import { Failure, type Message } from "../wording/message";

/**
 * Gives a worker one task and then ends it, so that its memory is given back. Aborting ends it at
 * once, and rejects with the signal's reason. `failure` is the message for a worker that dies.
 */
export async function inOwnWorker<T>(
  spawn: () => Worker,
  failure: Message,
  signal: AbortSignal,
  task: (worker: Worker) => Promise<T>,
): Promise<T> {
  signal.throwIfAborted();
  const worker = started(spawn, failure);
  const finished = new AbortController();
  try {
    return await new Promise<T>((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason), { signal: finished.signal });
      worker.onerror = (event): void => {
        event.preventDefault();
        reject(new Failure(failure));
      };
      task(worker).then(resolve, reject);
    });
  } finally {
    finished.abort();
    worker.terminate();
  }
}

function started(spawn: () => Worker, failure: Message): Worker {
  try {
    return spawn();
  } catch {
    throw new Failure(failure);
  }
}
