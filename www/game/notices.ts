import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Loss } from "../engine/runner";
import type { GameView } from "../engine/wasm";
import { detailed, type Status } from "../ui/status";
import { msg } from "../wording";

/** News of the latest action. It stands in for the screen's status until the next action or move. */
export class Notices {
  private readonly shown = signal<{ message: Status; view: GameView }>();
  readonly latest: ReadonlySignal<Status | undefined> = computed(() =>
    this.shown.value?.view === this.view.value ? this.shown.value.message : undefined,
  );

  constructor(private readonly view: ReadonlySignal<GameView>) {}

  show(message: Status): void {
    this.shown.value = { message, view: this.view.peek() };
  }

  clear(): void {
    this.shown.value = undefined;
  }

  showLoss(loss: Loss): void {
    if (typeof loss === "string") this.show(detailed("bad", `solver-${loss}`));
    else this.show({ tone: "bad", headline: msg("solver-refused"), detail: loss });
  }
}
