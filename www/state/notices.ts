import { effect, type Signal, signal } from "@preact/signals";
import type { Board } from "./board";

export interface Message {
  tone: "plain" | "good" | "warning" | "bad";
  headline: string;
  detail?: string;
}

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

  showLocked(): void {
    this.show({
      tone: "plain",
      headline: "That is a clue",
      detail: "Clues are locked in Play. Choose Edit to change them.",
    });
  }

  showCrash(): void {
    this.show({
      tone: "bad",
      headline: "The solver crashed",
      detail: "Your grid is as it was. Try again, and a fresh solver will take over.",
    });
  }
}
