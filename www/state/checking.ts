import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type Grid, type Level, type RepairView, symbolsOf } from "../generated/hexadoku";
import type { ReportFor } from "../worker/runner";
import type { Activity } from "./activity";
import type { Board } from "./board";

/** Long enough not to check between two keys of someone typing. */
const DELAY_MILLIS = 350;
const FIRST_REPAIRS = 5;
/** No puzzle of any size is known with a smaller share of clues. */
const LEAST_SHARE_OF_CLUES = 0.2;

/** The check that runs by itself, a moment after the clues change. */
export class Checking {
  readonly report: ReadonlySignal<ReportFor<"check"> | undefined> = computed(
    () => this.job.progress.value?.report,
  );
  readonly solution: ReadonlySignal<Grid | undefined> = computed(() => {
    const outcome = this.report.value?.outcome;
    return outcome?.verdict === "unique" ? outcome.solutions[0] : undefined;
  });
  /** With so few clues, marking every cell that is open would only be noise. */
  readonly isJustBegun: ReadonlySignal<boolean> = computed(
    () => this.board.clueCount.value < LEAST_SHARE_OF_CLUES * this.board.side.value ** 2,
  );
  readonly showsAllRepairs: Signal<boolean> = signal(false);
  readonly shownRepairs: ReadonlySignal<RepairView[]> = computed(() =>
    (this.report.value?.repairs ?? []).slice(
      0,
      this.showsAllRepairs.value ? undefined : FIRST_REPAIRS,
    ),
  );
  /** The repair under the pointer or the focus. */
  readonly pointedRepair: Signal<RepairView | undefined> = signal();
  readonly markedRepairs: ReadonlySignal<RepairView[]> = computed(() =>
    this.pointedRepair.value ? [this.pointedRepair.value] : this.shownRepairs.value,
  );
  readonly level: ReadonlySignal<Level | undefined> = computed(() => {
    const progress = this.rating.progress.value;
    return progress?.done && !progress.stopped ? progress.report.level : undefined;
  });
  /** Which of two solutions is being looked at. It is never written to the board. */
  readonly previewed: Signal<number | undefined> = signal();
  readonly preview: ReadonlySignal<(number | undefined)[] | undefined> = computed(() => {
    const solution = this.report.value?.outcome.solutions[this.previewed.value ?? -1];
    return solution === undefined ? undefined : symbolsOf(solution);
  });

  constructor(
    private readonly board: Board,
    readonly job: Activity<"check">,
    private readonly rating: Activity<"rate">,
  ) {
    effect(() => {
      void [board.puzzle.value, board.alphabet.value];
      job.reset();
      rating.reset();
      this.pointedRepair.value = this.previewed.value = undefined;
      this.showsAllRepairs.value = false;
      const timer = setTimeout(() => board.clueCount.value > 0 && this.check(), DELAY_MILLIS);
      return () => clearTimeout(timer);
    });
  }

  check(): void {
    const { puzzle, alphabet } = this.board.view.value;
    this.job.start({ kind: "check", puzzle, alphabet }, ({ report }) => {
      if (report.outcome.verdict === "unique") this.rating.start({ kind: "rate", puzzle });
    });
  }

  apply({ cell, symbol, from }: RepairView): void {
    this.board.play({ kind: "repair", cell, symbol, from });
  }
}
