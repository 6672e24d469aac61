import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Picture } from "../generated/hexadoku";
import { type Hinting, STAGE } from "./hinting";
import type { Walking } from "./walking";

/** The step on show, whether from a hint or a walk, and the part of it being pointed at. */
export class Lesson {
  readonly step: ReadonlySignal<Picture | undefined> = computed(
    () => this.walking.step.value ?? this.hinting.step.value,
  );
  readonly stage: ReadonlySignal<number> = computed(() =>
    this.walking.step.value ? STAGE.reason : this.hinting.stage.value,
  );
  /** The step, once its whole reason is told. */
  readonly told: ReadonlySignal<Picture | undefined> = computed(() =>
    this.stage.value === STAGE.reason ? this.step.value : undefined,
  );
  readonly pointedCell: Signal<number | undefined> = signal();
  readonly pointedReason: Signal<number | undefined> = signal();

  constructor(
    private readonly hinting: Hinting,
    private readonly walking: Walking,
  ) {
    effect(() => {
      void [this.step.value, this.stage.value];
      this.pointedCell.value = this.pointedReason.value = undefined;
    });
  }

  end(): void {
    this.hinting.reset();
    this.walking.end();
  }
}
