import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Loss } from "../engine/runner";
import type { GameView } from "../engine/wasm";
import type { Status } from "../ui/status";

const LOSSES: Record<Loss, Status> = {
  crashed: {
    tone: "bad",
    headline: "The solver crashed",
    detail: "Your grid is as it was. Try again, and a fresh solver will take over.",
  },
  unloaded: {
    tone: "bad",
    headline: "The solver could not be loaded",
    detail: "Your grid is as it was. Check the connection and try again, or reload the page.",
  },
};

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
    this.show(LOSSES[loss]);
  }
}
