import { computed, effect, type ReadonlySignal } from "@preact/signals";
import type { Strategy } from "../generated/hexadoku";
import type { Activities, Activity } from "./activity";
import type { Board } from "./board";

export const SEARCHES: Record<Strategy, string> = {
  firstItem: "Textbook, first item",
  textbook: "Textbook, fewest options",
  learning: "Learning",
};

/** Each search gets this much of the worker's time. */
const LIMIT_MILLIS = 3000;

/** All the searches on one puzzle, side by side. */
export class Comparing {
  readonly runs: { strategy: Strategy; job: Activity<"solve"> }[];
  readonly isRunning: ReadonlySignal<boolean> = computed(() =>
    this.runs.some(({ job }) => job.isActive.value),
  );

  constructor(
    private readonly board: Board,
    activities: Activities,
  ) {
    this.runs = (Object.keys(SEARCHES) as Strategy[]).map((strategy) => ({
      strategy,
      job: activities.add(),
    }));
    effect(() => {
      void [board.puzzle.value, board.isWatched.value];
      for (const { job } of this.runs) job.reset();
    });
  }

  start(): void {
    for (const { strategy, job } of this.runs) {
      job.start(
        { kind: "solve", puzzle: this.board.puzzle.value, strategy, countsAll: true },
        ({ millis }) => {
          if (millis > LIMIT_MILLIS) job.stop();
        },
      );
    }
  }

  stop(): void {
    for (const { job } of this.runs) job.stop();
  }
}
