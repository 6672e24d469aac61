import { computed, effect, type Signal, signal } from "@preact/signals";
import type { Activity } from "./activity";
import type { Board } from "./board";

export const COUNT_LIMITS: number[] = [1000, 1_000_000, 1_000_000_000];

/** Counting the solutions that keep everything on the board. */
export class Counting {
  readonly limit: Signal<number> = signal(1_000_000);
  private readonly grid = computed(() => this.board.view.value.shown);

  constructor(
    private readonly board: Board,
    readonly job: Activity<"count">,
  ) {
    effect(() => {
      void this.grid.value;
      job.reset();
    });
  }

  count(): void {
    this.job.start({ kind: "count", grid: this.grid.value, limit: this.limit.value });
  }
}
