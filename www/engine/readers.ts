// Runners for reading text, which is one long call that cannot be sliced.

import type { FromWorker, ToWorker } from "./protocol";
import type { JobKind, Listener, ReportFor, Runner } from "./runner";
import { Job, type Report, type Request, type Update } from "./wasm";

/** Does a job at once, on this thread. A short text takes less time than a message to a worker. */
export const inlineRunner: Runner = {
  start<K extends JobKind>(request: Request & { kind: K }, listener: Listener<ReportFor<K>>) {
    const [job, heard]: [Job, Listener<Report>] = [new Job(request), listener];
    for (let update: Update | undefined; !update?.done; ) {
      update = job.run(Infinity, false);
      if (update) heard.onUpdate(update);
    }
    job.free();
    return () => {};
  },
};

/** Gives each job a worker of its own. Ending that stops the job at once, and frees its memory. */
export class DisposableRunner implements Runner {
  constructor(
    private readonly spawn: () => Worker,
    private readonly module: WebAssembly.Module,
  ) {}

  start<K extends JobKind>(
    request: Request & { kind: K },
    listener: Listener<ReportFor<K>>,
  ): () => void {
    const [worker, heard]: [Worker, Listener<Report>] = [this.spawn(), listener];
    const send = (message: ToWorker): void => worker.postMessage(message);
    const stop = (): void => {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
    };
    let isReady = false;
    worker.onmessage = ({ data }: MessageEvent<FromWorker>): void => {
      isReady = true;
      if (data.type === "ready") return;
      if (data.type === "refusal" || data.update.done) stop();
      if (data.type === "refusal") heard.onLoss(data.wording);
      else heard.onUpdate(data.update);
    };
    worker.onerror = (): void => {
      stop();
      heard.onLoss(isReady ? "crashed" : "unloaded");
    };
    send({ type: "init", module: this.module });
    send({ type: "start", id: 0, request });
    return stop;
  }
}
