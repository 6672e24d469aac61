import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Scope } from "../../game/scope";
import { judgePicked } from "./highlights";
import { LESSON, type LessonPage, type Sight } from "./lesson";
import type { Watch } from "./watch";

/** How far the student is with the task of the lesson's page. */
export class Tasks {
  readonly page: ReadonlySignal<LessonPage | undefined> = computed(
    () => LESSON[this.watch.page.value ?? -1],
  );
  /** By part of the task: whether it is on the screen now, and whether it has been on this page. */
  private readonly holds = computed(() => {
    const page = this.page.value;
    if (!page) return [];
    const sight = this.sight();
    return page.task.map((part) => part(sight) === true);
  });
  private readonly seen = signal<boolean[]>([]);
  readonly isDone: ReadonlySignal<boolean> = computed(
    () => this.seen.value.length > 0 && this.seen.value.every(Boolean),
  );
  /** An outcome is shown only beside a screen that bears it out. */
  readonly hasOutcome: ReadonlySignal<boolean> = computed(
    () => this.isDone.value && (this.page.value?.isTimeless ?? this.holds.value.at(-1) === true),
  );

  constructor(
    scope: Scope,
    private readonly watch: Watch,
  ) {
    let latest: unknown;
    scope.effect(() => {
      const [page, holds] = [this.page.value, this.holds.value];
      // What the page before has left on the screen counts for nothing.
      const isNew = page !== latest;
      latest = page;
      this.seen.value = holds.map((is, at) => !isNew && (is || this.seen.peek()[at] === true));
    });
  }

  private sight(): Sight {
    const { comparing, measuring, picked, pointing, programme, solutions, watching } = this.watch;
    const [{ count, exact }, drawn] = [solutions.found.value, programme.reading.view.value?.drawn];
    const isAside = solutions.isShown.value || measuring.descent.value !== undefined;
    return {
      topic: programme.topic.value,
      strategy: this.watch.strategy.value,
      frame: isAside ? undefined : watching.readFrame.value,
      isPointing: (pointing.option.value ?? pointing.item.value) !== undefined,
      hasPickedSolution: drawn !== undefined && judgePicked(drawn, picked.value).tone === "good",
      finished: comparing.finished(),
      showsSolution: solutions.current.value !== undefined,
      total: exact && solutions.isShown.value ? count : undefined,
      probes: measuring.descents.value.length,
    };
  }
}
