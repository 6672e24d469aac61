import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Activity } from "../engine/activity";
import type { Runner } from "../engine/runner";
import type { Part, Searched, Total } from "../engine/wasm";
import { type Message, msg } from "../wording";
import type { Scope } from "./scope";

/** Each request carries the problem's text, so a longer one stays with one worker. */
const LONGEST_SHARED = 1 << 20;
const MANY_SOLUTIONS = 16;
/** The crew has stalled if it finds solutions this many times as slowly as it did. */
const STALLED = 4;

/** One count's progress. */
interface Run {
  searched: Searched;
  limit: number | undefined;
  onTotal(total: Total): void;
  /** The parts of the textbook search's tree that wait for a worker, once the crew has begun. */
  parts?: Part[];
  /** What the crew has found, how much of the tree that is, and its time. */
  found: number;
  share: number;
  millis: number;
  /** What the leader has found. */
  led: number;
  /** The crew's solutions a millisecond when it overtook the leader. */
  pace?: number;
}

/**
 * Counts solutions on every core. A *leader* counts them all by itself, with both searches. If that
 * takes a while, a *crew* of workers shares out the textbook search, and the first to finish gives
 * the answer. The leader makes way for a crew that overtakes it, and returns if the crew stalls.
 */
export class SharedCount {
  /** Undefined until the first report. */
  readonly total: Signal<Total | undefined> = signal();
  /** Whether it has reached its limit or its end, and was not stopped. */
  readonly isFinished: Signal<boolean> = signal(false);
  readonly isActive: ReadonlySignal<boolean> = computed(() =>
    [this.leader, ...this.crew].some((job) => job.isActive.value),
  );
  /** A quick count never sets it, so nothing flashes. */
  readonly isSlow: ReadonlySignal<boolean> = computed(
    () => this.isActive.value && this.total.value !== undefined,
  );
  private readonly share = signal(0);
  private readonly leader: Activity<"count" | "cover">;
  private readonly crew: Activity<"part">[];

  constructor(scope: Scope, pool: Runner[]) {
    // With a part lost, the others would add up to too few.
    const onLoss = (): void => this.stop();
    this.leader = scope.job(onLoss);
    this.crew = pool.length > 1 ? pool.map((runner) => scope.job(onLoss, runner)) : [];
  }

  start(
    { strategy: _, ...searched }: Searched,
    limit: number | undefined,
    onTotal: Run["onTotal"],
  ): void {
    batch(() => {
      this.reset();
      this.lead({ searched, limit, onTotal, found: 0, share: 0, millis: 0, led: 0 });
    });
  }

  stop(): void {
    for (const job of [this.leader, ...this.crew]) job.stop();
  }

  reset(): void {
    this.stop();
    [this.total.value, this.isFinished.value, this.share.value] = [undefined, false, 0];
  }

  /** "about 35% searched", once that is at least 1. */
  progress(): Message | undefined {
    const percent = Math.floor(100 * this.share.value);
    return this.isActive.value && percent > 0 ? msg("counting-share", { percent }) : undefined;
  }

  private lead(run: Run): void {
    const { searched, limit } = run;
    const request = searched.isPuzzle
      ? ({ kind: "count", source: { grid: searched.text }, options: { limit } } as const)
      : ({ kind: "cover", searched, options: { count: true, limit } } as const);
    this.leader.start(request, ({ report, done }) => {
      const { count, exact } = report.kind === "count" ? report.answer : report.total;
      run.led = Math.max(run.led, count);
      this.report(run, done, exact, report.kind === "cover" ? report.share : 0);
      if (done || run.parts || searched.text.length > LONGEST_SHARED) return;
      run.parts = [[]];
      this.shareOut(run);
    });
  }

  private shareOut(run: Run): void {
    const { searched, parts = [] } = run;
    for (const job of this.crew) {
      const part = job.isActive.value ? undefined : parts.shift();
      if (!part) continue;
      const pieces = Math.max(1, 2 * this.crew.length - parts.length);
      job.start({ kind: "part", searched, part, pieces }, ({ report, millis }) => {
        parts.push(...report.rest);
        run.found += report.found;
        run.share += report.share;
        run.millis += millis;
        this.afterPart(run);
      });
    }
  }

  private afterPart(run: Run): void {
    const isOver = run.found > (run.limit ?? Infinity);
    if (!isOver) this.shareOut(run);
    const isDone = isOver || !this.crew.some((job) => job.isActive.value);
    this.report(run, isDone, isDone && !isOver, run.share);
    if (isDone) return;
    const pace = run.found / run.millis;
    if (run.pace === undefined && run.found > Math.max(run.led, MANY_SOLUTIONS)) {
      run.pace = pace;
      this.leader.stop();
    } else if (!this.leader.isActive.value && STALLED * pace < (run.pace ?? 0)) this.lead(run);
  }

  private report(run: Run, isDone: boolean, exact: boolean, share = 0): void {
    if (isDone) this.stop();
    const total = { count: Math.min(Math.max(run.found, run.led), run.limit ?? Infinity), exact };
    [this.total.value, this.isFinished.value] = [total, isDone];
    this.share.value = Math.max(this.share.value, share);
    run.onTotal(total);
  }
}
