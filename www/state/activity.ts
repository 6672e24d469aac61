import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Runners } from "../platform/engine";
import type { Progress, Request } from "../worker/protocol";
import type { JobRunner, Loss, ReportFor } from "../worker/runner";

export type Kind = Request["kind"];
export type ProgressOf<K extends Kind> = Progress<ReportFor<K>> & { stopped?: true };

/** Makes the page's activities, and can stop them all. */
export class Activities {
  private readonly all: { stop(): void }[] = [];

  constructor(
    private readonly runners: Runners,
    private readonly onLoss: (loss: Loss) => void,
  ) {}

  add<K extends Kind>(onLoss = this.onLoss): Activity<K> {
    return this.track(new Activity<K>(() => this.runners.main, onLoss));
  }

  /** One for each worker of the pool. */
  addPool(): Activity<"batch">[] {
    return this.runners.pool.map((runner) =>
      this.track(new Activity<"batch">(() => runner, this.onLoss)),
    );
  }

  private track<K extends Kind>(activity: Activity<K>): Activity<K> {
    this.all.push(activity);
    return activity;
  }

  stopAll(): void {
    for (const activity of this.all) activity.stop();
  }
}

/** One job at a time of one kind, as signals. */
export class Activity<K extends Kind> {
  readonly progress: Signal<ProgressOf<K> | undefined> = signal();
  /** From the start of a job to its end. */
  readonly isActive: Signal<boolean> = signal(false);
  /** Only from its first report, so that a quick job shows no flash of progress. */
  readonly isSlow: ReadonlySignal<boolean> = computed(() => this.progress.value?.done === false);
  private stopJob: (() => void) | undefined;

  constructor(
    private readonly runnerFor: (kind: K) => JobRunner,
    private readonly onLoss: (loss: Loss) => void,
  ) {}

  start(request: Request & { kind: K }, onProgress?: (progress: ProgressOf<K>) => void): void {
    this.reset();
    this.isActive.value = true;
    this.stopJob = this.runnerFor(request.kind).start<K>(request, {
      onProgress: (progress) =>
        batch(() => {
          this.progress.value = progress;
          this.isActive.value = !progress.done;
          onProgress?.(progress);
        }),
      onLoss: (loss) => {
        this.reset();
        this.onLoss(loss);
      },
    });
  }

  /** Ends the job, and keeps what it has reported. */
  stop(): void {
    const progress = this.progress.peek();
    this.stopJob?.();
    this.isActive.value = false;
    if (progress?.done === false) this.progress.value = { ...progress, done: true, stopped: true };
  }

  reset(): void {
    this.stop();
    this.progress.value = undefined;
  }
}
