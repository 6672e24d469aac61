import { effect, type Signal, signal } from "@preact/signals";
import type { Loss } from "../worker/runner";
import type { Board } from "./board";

export interface Message {
  tone: "plain" | "good" | "warning" | "bad";
  headline: string;
  detail?: string;
}

const LOSSES: Record<Loss, Message> = {
  crashed: {
    tone: "bad",
    headline: "The solver crashed",
    detail: "Your grid is as it was. Try again, and a fresh solver will take over.",
  },
  unloaded: {
    tone: "bad",
    headline: "Part of the solver could not be loaded",
    detail: "Your grid is as it was. Check the connection and try again, or reload the page.",
  },
};

/** News of the latest action. It lasts until the board next changes. */
export class Notices {
  readonly latest: Signal<Message | undefined> = signal();

  constructor(board: Board) {
    effect(() => {
      void board.view.value;
      this.clear();
    });
  }

  show(message: Message): void {
    this.latest.value = message;
  }

  clear(): void {
    this.latest.value = undefined;
  }

  showLoss(loss: Loss): void {
    this.show(LOSSES[loss]);
  }
}
