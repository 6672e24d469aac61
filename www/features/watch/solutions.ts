import {
  batch,
  computed,
  type ReadonlySignal,
  type Signal,
  signal,
  untracked,
} from "@preact/signals";
import type { Activity } from "../../engine/activity";
import type { Cover, Searched, Total } from "../../engine/wasm";
import type { Scope } from "../../game/scope";
import type { Status } from "../../ui/status";
import { msg, sentences } from "../../wording";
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
  readonly isBusy: ReadonlySignal<boolean> = computed(
    () => this.lister.isActive.value || this.counter.isActive.value,
  );
  private opening: number | undefined;
  private readonly lister: Activity<"cover">;
  private readonly counter: Activity<"cover">;

  constructor(
    scope: Scope,
    private readonly searched: ReadonlySignal<Searched | undefined>,
  ) {
    [this.lister, this.counter] = [scope.job(), scope.job()];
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
    this.show(this.index.value);
  }

  count(): void {
    const searched = this.searched.value;
    this.solve();
    if (!searched || this.found.value.exact || this.counter.isActive.value) return;
    const request = { kind: "cover", searched, options: { count: true } } as const;
    this.counter.start(request, ({ report }) => this.note(report.total));
  }

  has(index: number): boolean {
    return index >= 0 && index < this.found.value.count;
  }

  turn(by: number): void {
    if (this.has(this.index.value + by)) this.show(this.index.value + by);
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
    if (exact) return { ...countStatus(count), detail: shown };
    if (this.isBusy.value) {
      const headline = msg(this.counter.isActive.value ? "watch-counting" : "watch-solving");
      return { tone: "plain", headline, detail: shown, meter: msg("watch-so-far", { count }) };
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
      this.index.value = index;
      if (this.current.value || (this.lister.isActive.value && this.listed.value.first === first))
        return;
      this.listed.value = { first, solutions: [] };
      // One more shows whether there is a next.
      this.lister.start(
        { kind: "cover", searched, options: { limit: first + size + 1 }, skipped: first },
        ({ report }) => {
          const fresh = report.chosen.map((chosen, at): Solution => [chosen, report.answers[at]]);
          const solutions = [...this.listed.value.solutions, ...fresh].slice(0, size);
          this.listed.value = { first, solutions };
          this.note(report.total);
        },
      );
    });
  }

  private note({ count, exact }: Total): void {
    if (exact || count > this.found.value.count) this.found.value = { count, exact };
  }
}
