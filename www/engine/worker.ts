// Runs jobs in turn, a slice at a time. Whatever throws here, but for a job's refusal, makes the
// page replace this worker.

import type { Failure } from "../wording/message";
import type { FromWorker, ToWorker } from "./protocol";
import { initSync, Job, type Update } from "./wasm";

const SLICE_MILLIS = 10;
const REPORT_GAP_MILLIS = 100;

const jobs = new Map<number, { job: Job; reportedAt: number }>();
// Each slice is a new task, so that a stop message can arrive in between. Awaiting a promise would
// let no message in, and timers have a minimum delay.
const turns = new MessageChannel();
let turnBooked = false;

function send(message: FromWorker): void {
  postMessage(message);
}

function bookTurn(): void {
  if (turnBooked || jobs.size === 0) return;
  turnBooked = true;
  turns.port2.postMessage(null);
}

function drop(id: number): void {
  jobs.get(id)?.job.free();
  jobs.delete(id);
}

function runSlice(id: number, job: Job, wantsProgress: boolean): Update | undefined {
  try {
    return job.run(SLICE_MILLIS / jobs.size, wantsProgress);
  } catch (error) {
    const { wording } = error as Partial<Failure>;
    if (!wording) throw error;
    send({ type: "refusal", id, wording });
    drop(id);
    return undefined;
  }
}

turns.port1.onmessage = (): void => {
  turnBooked = false;
  for (const [id, entry] of jobs) {
    const wantsProgress = performance.now() - entry.reportedAt >= REPORT_GAP_MILLIS;
    const update = runSlice(id, entry.job, wantsProgress);
    if (!update) continue;
    entry.reportedAt = performance.now();
    send({ type: "update", id, update });
    if (update.done) drop(id);
  }
  bookTurn();
};

addEventListener("message", ({ data }: MessageEvent<ToWorker>): void => {
  switch (data.type) {
    case "init":
      initSync({ module: data.module });
      send({ type: "ready" });
      break;
    case "start":
      jobs.set(data.id, { job: new Job(data.request), reportedAt: performance.now() });
      bookTurn();
      break;
    case "stop":
      drop(data.id);
      break;
  }
});
