import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { HintRequest, Picture } from "../generated/hexadoku";
import type { Activity } from "./activity";
import type { Board } from "./board";
import type { Preferences } from "./preferences";

export const STAGE = { where: 1, technique: 2, reason: 3 } as const;

export function hintRequest(board: Board, toTheEnd: boolean): HintRequest {
  const { puzzle, shown, removed, alphabet } = board.view.value;
  return { puzzle, board: shown, removed, alphabet, toTheEnd };
}

/** The Hint button: each press tells more. Any other change to the board ends the hint. */
export class Hinting {
  /** The removals that the next placement needs, and then that placement. */
  readonly plan: Signal<Picture[]> = signal([]);
  readonly applied: Signal<number> = signal(0);
  /** 0 while nothing is told. */
  readonly stage: Signal<number> = signal(0);
  readonly mistakes: Signal<number[]> = signal([]);
  readonly step: ReadonlySignal<Picture | undefined> = computed(() =>
    this.stage.value > 0 ? this.plan.value[this.applied.value] : undefined,
  );
  /** The position that the plan's next step starts from. */
  private planIsFor: unknown;

  constructor(
    private readonly board: Board,
    private readonly preferences: Preferences,
    readonly job: Activity<"hint">,
    private readonly onUnsound: () => void,
  ) {
    effect(() => {
      if (board.view.value !== this.planIsFor) this.reset();
    });
  }

  tellMore(): void {
    if (this.job.isActive.value) return;
    if (this.plan.value[this.applied.value] || this.mistakes.value.length > 0) {
      this.stage.value = Math.min(this.stage.value + 1, STAGE.reason);
      return;
    }
    this.reset();
    this.job.start({ kind: "hint", ask: hintRequest(this.board, false) }, ({ report, done }) => {
      this.plan.value = [...this.plan.value, ...report.steps];
      if (!done) return;
      this.mistakes.value = report.mistakes;
      this.stage.value = STAGE.where;
      if (report.outcome.verdict !== "unique") this.onUnsound();
    });
  }

  apply(): void {
    const step = this.step.value;
    if (!step) return;
    batch(() => {
      this.board.play({
        kind: "deduce",
        place: step.place,
        remove: step.remove,
        tidies: this.preferences.get("tidiesMarks"),
      });
      // The rest of the plan is kept, so that its removals all lead to the same placement.
      this.planIsFor = this.board.view.value;
      this.applied.value++;
      this.stage.value = this.plan.value[this.applied.value] ? STAGE.where : 0;
    });
  }

  reset(): void {
    batch(() => {
      this.job.reset();
      this.plan.value = [];
      this.mistakes.value = [];
      this.applied.value = this.stage.value = 0;
    });
  }
}
