import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Activity } from "../../engine/activity";
import type { Answer, Grid, Place, ReadPuzzle, Verdict } from "../../engine/wasm";
import type { Files } from "../../platform/files";
import { isPuzzle } from "./places";

/** Sending a whole large file at once would stall both threads. */
const MOST_PUZZLES_A_JOB = 1000;
/** Shares shrink toward the end, so that no worker is left with all the hard puzzles. */
const SHARES_A_WORKER = 4;

/** A row that the player has opened. */
interface Visited {
  index: number;
  gameKey: string;
  /** Its puzzle, if the game's clues or rules now differ from the text's. */
  mend?: Grid | undefined;
}

/** What the player has done with a list. */
export interface ListWork {
  /** The latest comes first. */
  visited: Visited[];
  /** Whether Solve all was pressed and not stopped. */
  wantsAnswers: boolean;
}

export const NO_WORK: ListWork = { visited: [], wantsAnswers: false };

/** The puzzles of a text that has several, as they now stand, and their answers so far. */
export class Collection {
  readonly work: Signal<ListWork>;
  /** How many puzzles have each verdict. It changes whenever `answers` does. */
  readonly totals: Signal<Partial<Record<Verdict, number>>> = signal({});
  readonly answered: ReadonlySignal<number> = computed(() =>
    Object.values(this.totals.value).reduce((sum, count) => sum + count, 0),
  );
  readonly isRunning: ReadonlySignal<boolean> = computed(() =>
    this.jobs.some((job) => job.isActive.value),
  );
  readonly mends: ReadonlySignal<Map<number, Grid>> = computed(
    () =>
      new Map(this.work.value.visited.flatMap(({ index, mend }) => (mend ? [[index, mend]] : []))),
  );
  readonly readable: number;
  private readonly answers: (Answer | undefined)[];
  /** The rows that the jobs were last given. */
  private asked: number[] = [];

  /** Each job has a worker of its own. */
  constructor(
    readonly places: Place[],
    private readonly jobs: Activity<"batch">[],
    private readonly files: Files,
    work = NO_WORK,
  ) {
    this.work = signal(work);
    this.answers = places.map(() => undefined);
    this.readable = places.filter(isPuzzle).length;
  }

  /** The row's puzzle with its mend, or its fault. */
  placeAt(index: number): Place | undefined {
    const [place, mend] = [this.places[index], this.mends.value.get(index)];
    return mend && isPuzzle(place) ? { ...place, grid: mend } : place;
  }

  answerTo(index: number): Answer | undefined {
    void this.totals.value;
    return this.answers[index];
  }

  rowOfGame(key: string): number | undefined {
    return this.work.value.visited.find(({ gameKey }) => gameKey === key)?.index;
  }

  gameKeyAt(row: number): string | undefined {
    return this.work.value.visited.find(({ index }) => index === row)?.gameKey;
  }

  /** Makes the row stand for this game. If its puzzle has changed, any answer is found again. */
  follow(index: number, gameKey: string, grid: Grid): void {
    const [original, before] = [this.places[index], this.placeAt(index)];
    if (!isPuzzle(original) || !isPuzzle(before)) return;
    const mend = grid === original.grid ? undefined : grid;
    const others = this.work.value.visited.filter((each) => each.index !== index);
    batch(() => {
      this.work.value = { ...this.work.value, visited: [{ index, gameKey, mend }, ...others] };
      if (grid !== before.grid) this.answerAgain(index);
    });
  }

  /** Carries on with the puzzles that have no answer. */
  solveAll(): void {
    this.work.value = { ...this.work.value, wantsAnswers: true };
    this.solve([...this.places.keys()]);
  }

  stop(): void {
    if (this.isRunning.value) this.work.value = { ...this.work.value, wantsAnswers: false };
    this.pause();
  }

  pause(): void {
    for (const job of this.jobs) job.reset();
  }

  downloadAnswers(): void {
    const answers = this.places.map((place, index) =>
      isPuzzle(place) ? (this.answers[index]?.text ?? "undecided\n") : "unreadable\n",
    );
    this.files.download("answers.txt", answers.join("\n"));
  }

  private answerAgain(index: number): void {
    const stale = this.answers[index];
    const rows = new Set(this.isRunning.value ? this.asked : []);
    if (stale) {
      this.answers[index] = undefined;
      const totals = this.totals.value;
      this.totals.value = { ...totals, [stale.verdict]: (totals[stale.verdict] ?? 1) - 1 };
      rows.add(index);
    }
    this.solve([...rows]);
  }

  /** It replaces any work under way, so that no answer to an earlier puzzle can arrive. */
  private solve(rows: number[]): void {
    this.asked = rows;
    const waiting = rows
      .flatMap((index): [number, ReadPuzzle][] => {
        const place = this.placeAt(index);
        return isPuzzle(place) && !this.answers[index] ? [[index, place]] : [];
      })
      .reverse();
    const takeShare = (job: Activity<"batch">): void => {
      const fair = Math.ceil(waiting.length / (SHARES_A_WORKER * this.jobs.length));
      if (fair === 0) return;
      // It stays reversed, so that each answer can pop its puzzle.
      const share = waiting.splice(-Math.min(fair, MOST_PUZZLES_A_JOB));
      const puzzles = share.map(([, { grid, alphabet }]) => ({ grid, alphabet })).reverse();
      job.start({ kind: "batch", puzzles }, ({ report, done }) => {
        const totals = { ...this.totals.value };
        for (const answer of report.answers) {
          const [index] = share.pop() ?? [];
          if (index !== undefined) this.answers[index] = answer;
          totals[answer.verdict] = (totals[answer.verdict] ?? 0) + 1;
        }
        this.totals.value = totals;
        if (done) takeShare(job);
      });
    };
    this.pause();
    this.jobs.forEach(takeShare);
  }
}
