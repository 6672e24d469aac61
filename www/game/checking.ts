import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { Activity } from "../engine/activity";
import type { Loss, ReportFor, Runner } from "../engine/runner";
import type { Grid, Level, Verdict } from "../engine/wasm";
import type { Cancel, Clock } from "../platform/clock";
import type { Message } from "../wording";
import type { Board } from "./board";

/** The pause after an edit before the check starts, so that it does not run between keystrokes. */
const DELAY_MILLIS = 350;

/** What is known of the clues. It belongs to the puzzle, and runs by itself on every screen. */
export class Checking {
  private readonly job: Activity<"check">;
  private readonly rating: Activity<"rate">;
  private rated: Grid | undefined;
  /** Set while the check waits for more clues. */
  private readonly cancelWait = signal<Cancel | undefined>();
  readonly report: ReadonlySignal<ReportFor<"check"> | undefined> = computed(
    () => this.job.latest.value?.report,
  );
  readonly verdict: ReadonlySignal<Verdict> = computed(
    () => this.report.value?.answer.verdict ?? "undecided",
  );
  readonly solution: ReadonlySignal<Grid | undefined> = computed(() =>
    this.verdict.value === "unique" ? this.report.value?.solutions[0] : undefined,
  );
  private readonly rate = computed(() => {
    const update = this.rating.latest.value;
    // An effect may ask after the puzzle has changed, and before the rating is reset.
    return update?.done && this.rated === this.board.puzzle.value ? update.report : undefined;
  });
  readonly level: ReadonlySignal<Level | undefined> = computed(() => this.rate.value?.level);
  /** The title of the hardest technique that the puzzle needs, unless it is extreme. */
  readonly hardest: ReadonlySignal<Message | undefined> = computed(() => this.rate.value?.hardest);
  readonly isSlow: ReadonlySignal<boolean> = computed(() => this.job.isSlow.value);
  readonly isDone: ReadonlySignal<boolean> = computed(() => this.job.isFinished.value);
  /** Stopped or lost, so that it will not finish unless it is started again. */
  readonly isCutShort: ReadonlySignal<boolean> = computed(
    () =>
      !this.board.view.value.isEmpty &&
      !(this.isDone.value || this.job.isActive.value || this.cancelWait.value),
  );

  constructor(
    private readonly board: Board,
    runner: Runner,
    clock: Clock,
    onLoss: (loss: Loss) => void,
  ) {
    this.job = new Activity(runner, onLoss);
    // Nobody asked for the rating, so its loss is no news.
    this.rating = new Activity(runner, () => {});
    let checked: unknown;
    effect(() => {
      const [kept] = [board.kept.value, board.puzzle.value];
      untracked(() => {
        this.reset();
        if (kept === checked) this.cancelWait.value = clock.after(DELAY_MILLIS, () => this.start());
        else this.start();
        checked = kept;
      });
    });
  }

  /** Starts now, unless it is running or done. */
  hurry(): void {
    if (!this.isDone.peek() && !this.job.isActive.peek()) this.start();
  }

  /** A check that is too quick to have reported anything is left to finish. */
  stop(): void {
    if (this.isSlow.peek()) this.job.stop();
  }

  private start(): void {
    const { puzzle, isEmpty } = this.board.view.peek();
    this.reset();
    if (isEmpty) return;
    this.rated = puzzle;
    this.job.start({ kind: "check", source: { grid: puzzle } }, ({ report }) => {
      if (report.answer.verdict === "unique") this.rating.start({ kind: "rate", puzzle });
    });
  }

  private reset(): void {
    this.cancelWait.peek()?.();
    this.cancelWait.value = undefined;
    this.job.reset();
    this.rating.reset();
  }
}
