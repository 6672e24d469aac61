import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type Strategy, symbolsOf } from "../generated/hexadoku";
import type { Progress } from "../worker/protocol";
import type { JobRunner, ReportFor } from "../worker/runner";
import type { Board } from "./board";
import type { Notices } from "./notices";

export type SolveProgress = Progress<ReportFor<"solve">>;
type Symbols = (number | undefined)[];

/** The Solve button's work. All of it is dropped when the clues change. */
export class Solving {
  readonly strategy: Signal<Strategy> = signal("learning");
  /** Undefined until the first report, so that a quick solve shows no flash of progress. */
  readonly progress: Signal<SolveProgress | undefined> = signal();
  readonly isRunning: ReadonlySignal<boolean> = computed(() => this.progress.value?.done === false);
  /** Which of two solutions is being looked at. It is never written to the board. */
  readonly previewed: Signal<number | undefined> = signal();
  readonly alternatives: ReadonlySignal<Symbols[]> = computed(() => {
    const report = this.progress.value?.report;
    return report?.verdict === "multiple" ? report.solutions.map(symbolsOf) : [];
  });
  private stopJob: (() => void) | undefined;

  constructor(
    private readonly board: Board,
    private readonly runner: JobRunner,
    private readonly notices: Notices,
  ) {
    effect(() => {
      void board.puzzle.value;
      this.reset();
    });
  }

  solve(): void {
    this.reset();
    this.notices.clear();
    this.stopJob = this.runner.start(
      { kind: "solve", puzzle: this.board.puzzle.value, strategy: this.strategy.value },
      {
        onProgress: (progress) => this.receive(progress),
        onCrash: () => {
          this.reset();
          this.notices.showCrash();
        },
      },
    );
  }

  stop(): void {
    const progress = this.progress.value;
    this.stopJob?.();
    if (progress) this.progress.value = { ...progress, done: true };
  }

  private receive(progress: SolveProgress): void {
    const {
      verdict,
      solutions: [solution],
    } = progress.report;
    batch(() => {
      this.progress.value = progress;
      if (verdict === "unique" && solution) this.board.play({ kind: "showSolution", solution });
    });
  }

  private reset(): void {
    this.stopJob?.();
    this.progress.value = this.previewed.value = undefined;
  }
}
