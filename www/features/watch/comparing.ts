import { computed, type ReadonlySignal, type Signal, signal, untracked } from "@preact/signals";
import type { Activity } from "../../engine/activity";
import type { Searched, Strategy } from "../../engine/wasm";
import type { Scope } from "../../game/scope";
import { SEARCHES } from "./choices";

/** Each search gets this much of the worker's time. */
const LIMIT_MILLIS = 3000;

/** All the searches on one puzzle or problem, side by side. */
export class Comparing {
  readonly runs: { strategy: Strategy; job: Activity<"cover"> }[];
  readonly isShown: Signal<boolean> = signal(false);
  readonly isRunning: ReadonlySignal<boolean> = computed(() =>
    this.runs.some(({ job }) => job.isActive.value),
  );

  constructor(
    scope: Scope,
    subject: ReadonlySignal<Omit<Searched, "strategy"> | undefined>,
    readonly searches: ReadonlySignal<Strategy[]>,
  ) {
    this.runs = SEARCHES.map((strategy) => ({
      strategy,
      job: scope.job(),
    }));
    scope.effect(() => {
      const wanted = this.isShown.value ? subject.value : undefined;
      untracked(() => this.start(wanted));
    });
  }

  /** The searches on show that have run to their end. */
  finished(): Strategy[] {
    return this.runs.filter(({ job }) => job.isFinished.value).map(({ strategy }) => strategy);
  }

  stop(): void {
    for (const { job } of this.runs) job.stop();
  }

  private start(subject: Omit<Searched, "strategy"> | undefined): void {
    for (const { strategy, job } of this.runs) {
      job.reset();
      if (!subject || !this.searches.value.includes(strategy)) continue;
      const searched = { ...subject, strategy };
      job.start({ kind: "cover", searched, options: { count: true } }, ({ millis }) => {
        if (millis > LIMIT_MILLIS) job.stop();
      });
    }
  }
}
