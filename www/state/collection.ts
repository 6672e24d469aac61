import { batch, type Signal, signal } from "@preact/signals";
import type { Answer, Outcome, Puzzle } from "../generated/core/core";
import { download } from "../platform/files";
import type { Activity } from "./activity";

/** Puzzles for one job. Sending a whole large file at once would stall both threads. */
const PUZZLES_A_JOB = 1000;

/** The puzzles of a text that has several, and their answers so far. */
export class Collection {
  readonly puzzles: Signal<Puzzle[]> = signal([]);
  /** How many puzzles have each verdict. It changes whenever `answers` grows. */
  readonly totals: Signal<Partial<Record<Outcome["verdict"], number>>> = signal({});
  private answers: Answer[] = [];

  constructor(readonly job: Activity<"batch">) {}

  replace(puzzles: Puzzle[]): void {
    this.answers = [];
    batch(() => {
      this.job.reset();
      this.puzzles.value = puzzles;
      this.totals.value = {};
    });
  }

  answered(): readonly Answer[] {
    void this.totals.value;
    return this.answers;
  }

  /** Carries on from the first puzzle without an answer. */
  solveAll(): void {
    const puzzles = this.puzzles.value.slice(
      this.answers.length,
      this.answers.length + PUZZLES_A_JOB,
    );
    if (puzzles.length === 0) return;
    this.job.start({ kind: "batch", puzzles }, ({ report, done }) => {
      const totals = { ...this.totals.value };
      for (const { verdict } of report.answers) totals[verdict] = (totals[verdict] ?? 0) + 1;
      this.answers.push(...report.answers);
      this.totals.value = totals;
      if (done) this.solveAll();
    });
  }

  downloadAnswers(): void {
    const texts = this.puzzles.value.map((_, index) => this.answers[index]?.text ?? "undecided\n");
    download("answers.txt", [texts.join("\n")]);
  }
}
