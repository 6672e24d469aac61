import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Progress } from "./protocol";
import type { JobKind, Loss, ReportFor, Runner } from "./runner";
import type { Request } from "./wasm";

export type ProgressOf<K extends JobKind> = Progress<ReportFor<K>> & { stopped?: true };

/** One job at a time of one kind, as signals. */
export class Activity<K extends JobKind> {
  readonly progress: Signal<ProgressOf<K> | undefined> = signal();
  /** From the start of a job to its end. */
  readonly isActive: Signal<boolean> = signal(false);
  /** Only from its first report, so that a quick job shows no flash of progress. */
  readonly isSlow: ReadonlySignal<boolean> = computed(() => this.progress.value?.done === false);
  private stopJob: (() => void) | undefined;

  constructor(
    private readonly runner: Runner,
    private readonly onLoss: (loss: Loss) => void,
  ) {}

  start(request: Request & { kind: K }, onProgress?: (progress: ProgressOf<K>) => void): void {
    batch(() => {
      this.reset();
      this.isActive.value = true;
    });
    this.stopJob = this.runner.start<K>(request, {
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
