import { effect, type Signal, signal } from "@preact/signals";
import type { Strategy } from "../generated/hexadoku";
import type { Activity } from "./activity";
import type { Board } from "./board";

/** The Solve button's work, which is dropped when the clues change. */
export class Solving {
  readonly strategy: Signal<Strategy> = signal("learning");

  constructor(
    private readonly board: Board,
    readonly job: Activity<"solve">,
  ) {
    effect(() => {
      void board.puzzle.value;
      job.reset();
    });
  }

  solve(): void {
    const { board } = this;
    this.job.start(
      { kind: "solve", puzzle: board.puzzle.value, strategy: this.strategy.value },
      ({ report }) => {
        const {
          verdict,
          solutions: [solution],
        } = report.outcome;
        if (verdict === "unique" && solution) board.play({ kind: "showSolution", solution });
      },
    );
  }
}
