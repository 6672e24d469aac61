import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Picture } from "../generated/hexadoku";
import type { Activity } from "./activity";
import type { Board } from "./board";
import { hintRequest } from "./hinting";
import type { Preferences } from "./preferences";

/** A walk through the rest of the solution. It is drawn over the board, and changes nothing. */
export class Walking {
  readonly steps: Signal<Picture[]> = signal([]);
  readonly index: Signal<number> = signal(0);
  readonly step: ReadonlySignal<Picture | undefined> = computed(
    () => this.steps.value[this.index.value],
  );
  readonly passed: ReadonlySignal<Picture[]> = computed(() =>
    this.steps.value.slice(0, this.index.value),
  );

  constructor(
    private readonly board: Board,
    private readonly preferences: Preferences,
    readonly job: Activity<"hint">,
    /** Called where there is no step to show, for a hint to say why. */
    private readonly onNoStep: () => void,
  ) {
    effect(() => {
      void board.view.value;
      this.end();
    });
  }

  start(): void {
    this.end();
    this.job.start({ kind: "hint", ask: hintRequest(this.board, true) }, ({ report, done }) => {
      this.steps.value = [...this.steps.value, ...report.steps];
      if (done && this.steps.value.length === 0) this.onNoStep();
    });
  }

  goTo(index: number): void {
    this.index.value = Math.max(0, Math.min(index, this.steps.value.length - 1));
  }

  skipSingles(): void {
    const next = this.steps.value.findIndex(
      (step, index) => index > this.index.value && !step.isSingle,
    );
    this.goTo(next < 0 ? this.steps.value.length : next);
  }

  /** Makes the steps before this one the player's own, as one move. */
  playFromHere(): void {
    const passed = this.passed.value;
    this.board.play({
      kind: "deduce",
      place: passed.flatMap(({ place }) => place),
      remove: passed.flatMap(({ remove }) => remove),
      tidies: this.preferences.get("tidiesMarks"),
    });
  }

  end(): void {
    batch(() => {
      this.job.reset();
      this.steps.value = [];
      this.index.value = 0;
    });
  }
}
