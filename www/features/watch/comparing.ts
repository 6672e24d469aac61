import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Activity } from "../../engine/activity";
import type { Grid, Strategy } from "../../engine/wasm";
import type { Scope } from "../../game/scope";
import { SEARCHES } from "./text";

/** Each search gets this much of the worker's time. */
const LIMIT_MILLIS = 3000;

/** All the searches on one puzzle, side by side. */
export class Comparing {
  readonly runs: { strategy: Strategy; job: Activity<"solve"> }[];
  private readonly isWanted = signal(false);
  readonly isShown: ReadonlySignal<boolean> = computed(() => this.isWanted.value);
  readonly isRunning: ReadonlySignal<boolean> = computed(() =>
    this.runs.some(({ job }) => job.isActive.value),
  );

  constructor(
    scope: Scope,
    private readonly puzzle: ReadonlySignal<Grid>,
  ) {
    this.runs = (Object.keys(SEARCHES) as Strategy[]).map((strategy) => ({
      strategy,
      job: scope.job(),
    }));
    scope.effect(() => {
      void puzzle.value;
      this.hide();
    });
  }

  show(): void {
    this.isWanted.value = true;
    for (const { strategy, job } of this.runs) {
      job.start(
        { kind: "solve", puzzle: this.puzzle.value, strategy, countsAll: true },
        ({ millis }) => {
          if (millis > LIMIT_MILLIS) job.stop();
        },
      );
    }
  }

  hide(): void {
    this.isWanted.value = false;
    this.stop();
  }

  stop(): void {
    for (const { job } of this.runs) job.stop();
  }
}
