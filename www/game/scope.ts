import { effect } from "@preact/signals";
import { Activity } from "../engine/activity";
import type { JobKind, Loss, Runner } from "../engine/runner";

/** The jobs and effects of one screen or dialog, which end when it does. */
export class Scope {
  private readonly jobs: { stop(): void }[] = [];
  private readonly cleanups: (() => void)[] = [];

  constructor(
    private readonly runner: Runner,
    private readonly reportLoss: (loss: Loss) => void,
  ) {}

  job<K extends JobKind>(onLoss?: () => void, runner: Runner = this.runner): Activity<K> {
    const job = new Activity<K>(runner, (loss) => {
      onLoss?.();
      this.reportLoss(loss);
    });
    this.jobs.push(job);
    return job;
  }

  effect(action: () => void): void {
    this.onEnd(effect(action));
  }

  onEnd(cleanup: () => void): void {
    this.cleanups.push(cleanup);
  }

  /** Acts on how a promise settles, unless the scope has ended by then. */
  await(promise: Promise<unknown>, onKept: () => void, onBroken: () => void): void {
    let hasEnded = false;
    this.onEnd(() => {
      hasEnded = true;
    });
    promise.then(
      () => hasEnded || onKept(),
      () => hasEnded || onBroken(),
    );
  }

  stopJobs(): void {
    for (const job of this.jobs) job.stop();
  }

  end(): void {
    this.stopJobs();
    for (const cleanup of this.cleanups) cleanup();
  }
}
