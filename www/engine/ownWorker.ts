/**
 * Gives a worker one task and then ends it, so that its memory is given back. Aborting ends it at
 * once, and rejects with the signal's reason. `failure` is the message for a worker that dies.
 */
export async function inOwnWorker<T>(
  spawn: () => Worker,
  failure: string,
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
        reject(new Error(failure));
      };
      task(worker).then(resolve, reject);
    });
  } finally {
    finished.abort();
    worker.terminate();
  }
}

function started(spawn: () => Worker, failure: string): Worker {
  try {
    return spawn();
  } catch (cause) {
    throw new Error(failure, { cause });
  }
}
