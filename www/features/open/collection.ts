import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Activity } from "../../engine/activity";
import type { Answer, Outcome, Place, Puzzle } from "../../engine/wasm";
import type { Files } from "../../platform/files";
import { isPuzzle } from "./places";

/** Sending a whole large file at once would stall both threads. */
const MOST_PUZZLES_A_JOB = 1000;
/** Shares shrink toward the end, so that no worker is left with all the hard puzzles. */
const SHARES_A_WORKER = 4;

/** The puzzles of a text that has several, and their answers so far. */
export class Collection {
  /** How many puzzles have each verdict. It changes whenever `answers` does. */
  readonly totals: Signal<Partial<Record<Outcome["verdict"], number>>> = signal({});
  readonly answered: ReadonlySignal<number> = computed(() =>
    Object.values(this.totals.value).reduce((sum, count) => sum + count, 0),
  );
  readonly isRunning: ReadonlySignal<boolean> = computed(() =>
    this.jobs.some((job) => job.isActive.value),
  );
  readonly readable: number;
  private readonly answers: (Answer | undefined)[];

  /** Each job has a worker of its own. */
  constructor(
    readonly places: Place[],
    private readonly jobs: Activity<"batch">[],
    private readonly files: Files,
  ) {
    this.answers = places.map(() => undefined);
    this.readable = places.filter(isPuzzle).length;
  }

  answerTo(index: number): Answer | undefined {
    void this.totals.value;
    return this.answers[index];
  }

  /** Carries on with the puzzles that have no answer. */
  solveAll(): void {
    const waiting = this.places
      .flatMap((place, index): [number, Puzzle][] =>
        isPuzzle(place) && !this.answers[index] ? [[index, place]] : [],
      )
      .reverse();
    const work = (job: Activity<"batch">): void => {
      const fair = Math.ceil(waiting.length / (SHARES_A_WORKER * this.jobs.length));
      if (fair === 0) return;
      // It stays reversed, so that each answer can pop its puzzle.
      const share = waiting.splice(-Math.min(fair, MOST_PUZZLES_A_JOB));
      const puzzles = share.map(([, puzzle]) => puzzle).reverse();
      job.start({ kind: "batch", puzzles }, ({ report, done }) => {
        const totals = { ...this.totals.value };
        for (const answer of report.answers) {
          const [index] = share.pop() ?? [];
          if (index !== undefined) this.answers[index] = answer;
          totals[answer.verdict] = (totals[answer.verdict] ?? 0) + 1;
        }
        this.totals.value = totals;
        if (done) work(job);
      });
    };
    this.jobs.forEach(work);
  }

  stop(): void {
    for (const job of this.jobs) job.reset();
  }

  downloadAnswers(): void {
    const answers = this.places.map((place, index) =>
      isPuzzle(place) ? (this.answers[index]?.text ?? "undecided\n") : "unreadable\n",
    );
    this.files.download("answers.txt", answers.join("\n"));
  }
}
