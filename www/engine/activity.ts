import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { JobKind, JobUpdate, Loss, ReportFor, Runner } from "./runner";
import type { Request } from "./wasm";

export type UpdateOf<K extends JobKind> = JobUpdate<ReportFor<K>> & { stopped?: true };

/** Runs one job of a given kind at a time, and exposes its state as signals. */
export class Activity<K extends JobKind> {
  readonly latest: Signal<UpdateOf<K> | undefined> = signal();
  /** From the start of a job to its end. */
  readonly isActive: Signal<boolean> = signal(false);
  /**
   * True once a job has reported without finishing. A quick job never sets it, so nothing flashes.
   */
  readonly isSlow: ReadonlySignal<boolean> = computed(() => this.latest.value?.done === false);
  /** Whether the job ran to its end, and was neither stopped nor lost. */
  readonly isFinished: ReadonlySignal<boolean> = computed(
    () => this.latest.value?.done === true && !this.latest.value.stopped,
  );
  private stopJob: (() => void) | undefined;

  constructor(
    private readonly runner: Runner,
    private readonly onLoss: (loss: Loss) => void,
  ) {}

  start(request: Request & { kind: K }, onUpdate?: (update: UpdateOf<K>) => void): void {
    batch(() => {
      this.reset();
      this.isActive.value = true;
    });
    this.stopJob = this.runner.start<K>(request, {
      onUpdate: (update) =>
        batch(() => {
          this.latest.value = update;
          this.isActive.value = !update.done;
          onUpdate?.(update);
        }),
      onLoss: (loss) => {
        this.reset();
        this.onLoss(loss);
      },
    });
  }

  /** Ends the job, and keeps what it has reported. */
  stop(): void {
    const update = this.latest.peek();
    this.stopJob?.();
    this.isActive.value = false;
    if (update?.done === false) this.latest.value = { ...update, done: true, stopped: true };
  }

  reset(): void {
    this.stop();
    this.latest.value = undefined;
  }
}
