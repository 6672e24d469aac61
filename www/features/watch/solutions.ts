import {
  batch,
  computed,
  type ReadonlySignal,
  type Signal,
  signal,
  untracked,
} from "@preact/signals";
import type { Activity } from "../../engine/activity";
import type { Runner } from "../../engine/runner";
import type { Cover, Searched, Total } from "../../engine/wasm";
import type { Scope } from "../../game/scope";
import { SharedCount } from "../../game/sharedCount";
import type { Status } from "../../ui/status";
import { facts, msg, sentences } from "../../wording";
import { countStatus } from "./statuses";

/** How many solutions are fetched at a time: usually, and for a problem whose text is long. */
const [BATCH, LONG_BATCH] = [100, 2];
const LONG_TEXT = 1 << 20;

type Solution = [chosen: number[], answer: Cover | undefined];

/** A problem's solutions, found at full speed. They are counted, and listed a batch at a time. */
export class Solutions {
  readonly isShown: Signal<boolean> = signal(false);
  readonly index: Signal<number> = signal(0);
  private readonly listed = signal<{ first: number; solutions: Solution[] }>({
    first: 0,
    solutions: [],
  });
  /** The most that either job has found, and whether that is all. */
  readonly found: Signal<Total> = signal({ count: 0, exact: false });
  readonly current: ReadonlySignal<Solution | undefined> = computed(() => {
    const { first, solutions } = this.listed.value;
    return this.isShown.value ? solutions[this.index.value - first] : undefined;
  });
  readonly isSlow: ReadonlySignal<boolean> = computed(
    () => this.lister.isSlow.value || this.counter.isSlow.value,
  );
  /** A solution that a link asked for, and that turned out not to exist. */
  private readonly missing = signal<number>();
  private readonly isBusy: ReadonlySignal<boolean> = computed(
    () => this.lister.isActive.value || this.counter.isActive.value,
  );
  private opening: number | undefined;
  private readonly lister: Activity<"cover">;
  private readonly counter: SharedCount;

  constructor(
    scope: Scope,
    pool: Runner[],
    private readonly searched: ReadonlySignal<Searched | undefined>,
  ) {
    [this.lister, this.counter] = [scope.job(), new SharedCount(scope, pool)];
    scope.effect(() => {
      void searched.value;
      untracked(() => {
        this.hide();
        this.listed.value = { first: 0, solutions: [] };
        this.found.value = { count: 0, exact: false };
        this.index.value = 0;
        if (this.opening === undefined || !searched.value) return;
        this.show(this.opening);
        this.opening = undefined;
      });
    });
  }

  /** Shows this solution of the problem that is being set up, once that has been read. */
  open(index: number | undefined): void {
    this.hide();
    this.opening = index;
  }

  solve(): void {
    this.show(this.has(this.index.value) ? this.index.value : 0);
  }

  count(): void {
    const searched = this.searched.value;
    this.solve();
    if (!searched || this.found.value.exact || this.counter.isActive.value) return;
    this.counter.start(searched, undefined, (total) => this.note(total));
  }

  has(index: number): boolean {
    return index >= 0 && index < this.found.value.count;
  }

  turn(by: number): void {
    const index = this.neighbour(by);
    if (index !== undefined) this.show(index);
  }

  /** From a solution that a link asks for and that has not been found, back is to the last that has. */
  neighbour(by: number): number | undefined {
    const index = Math.min(this.index.value, this.found.value.count) + by;
    return this.has(index) ? index : undefined;
  }

  stop(): void {
    this.lister.stop();
    this.counter.stop();
  }

  hide(): void {
    this.stop();
    this.isShown.value = false;
  }

  status(): Status {
    const { count, exact } = this.found.value;
    const shown =
      this.current.value && count > 1
        ? msg("watch-solution-shown", { number: this.index.value + 1 })
        : undefined;
    const missing = this.missing.value;
    const lack = missing !== undefined && msg("watch-no-such-solution", { number: missing + 1 });
    if (exact) return { ...countStatus(count), detail: lack ? sentences(lack, shown) : shown };
    if (this.isBusy.value) {
      const headline = msg(this.counter.isActive.value ? "watch-counting" : "watch-solving");
      const meter = facts(msg("watch-so-far", { count }), this.counter.progress());
      return { tone: "plain", headline, detail: shown, meter };
    }
    if (count === 0) return { tone: "warning", headline: msg("watch-stopped-with-none") };
    return {
      tone: "plain",
      headline: msg("watch-at-least", { count }),
      detail: sentences(shown, msg("watch-how-to-count")),
    };
  }

  /** The search gives its solutions in the same order each time, so a later batch runs it again. */
  private show(index: number): void {
    const searched = this.searched.value;
    if (!searched) return;
    const size = searched.text.length > LONG_TEXT ? LONG_BATCH : BATCH;
    const first = index - (index % size);
    batch(() => {
      this.isShown.value = true;
      [this.index.value, this.missing.value] = [index, undefined];
      if (this.current.value || (this.lister.isActive.value && this.listed.value.first === first))
        return;
      this.listed.value = { first, solutions: [] };
      // Unless another search was chosen, both take turns. One more shows whether there is a next.
      const strategy = searched.strategy === "textbook" ? undefined : searched.strategy;
      this.lister.start(
        {
          kind: "cover",
          searched: { ...searched, strategy },
          options: { limit: first + size + 1 },
          skipped: first,
        },
        ({ report }) => {
          const fresh = report.chosen.map((chosen, at): Solution => [chosen, report.answers[at]]);
          const solutions = [...this.listed.value.solutions, ...fresh].slice(0, size);
          this.listed.value = { first, solutions };
          this.note(report.total);
          const { count, exact } = report.total;
          if (!exact || count === 0 || index < count) return;
          this.show(count - 1);
          this.missing.value = index;
        },
      );
    });
  }

  private note({ count, exact }: Total): void {
    if (exact || count > this.found.value.count) this.found.value = { count, exact };
  }
}
