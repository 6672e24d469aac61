import { computed, effect, type ReadonlySignal, untracked } from "@preact/signals";
import type { Clock } from "../platform/clock";
import type { Device } from "../platform/device";
import type { Board } from "./board";
import type { Cursor } from "./cursor";
import type { KeptGame } from "./library/keptGame";
import type { Library } from "./library/library";

const SAVE_EVERY_SECONDS = 30;

interface Needs {
  board: Board;
  clock: Clock;
  cursor: Cursor;
  device: Device;
  library: Library;
}

/** The time played. It counts ticks, not a clock, so that a sleeping laptop adds nothing. */
export class Timer {
  readonly seconds: ReadonlySignal<number> = computed(
    () => this.needs.board.kept.value.about.value.seconds,
  );
  private isSaved = true;
  /** The time that the latest restart took away, which undoing its move gives back. */
  private restart: { kept: KeptGame; move: number; seconds: number } | undefined;

  constructor(
    private readonly needs: Needs,
    isInPlay: () => boolean,
  ) {
    const { board, clock, cursor, device } = needs;
    clock.every(1000, () => {
      const { isComplete, standing } = board.view.value;
      const hasBegun = standing === "underWay" || cursor.cell.value !== undefined;
      if (hasBegun && !isComplete && device.isVisible() && isInPlay()) this.tick();
    });
    device.onHide(() => this.save(board.kept.value));
    effect(() => {
      const kept = board.kept.value;
      return () => untracked(() => this.save(kept));
    });
    effect(() => {
      const [kept, { movesMade }] = [board.kept.value, board.view.value];
      const restart = this.restart;
      if (restart?.kept !== kept || movesMade >= restart.move) return;
      this.restart = undefined;
      untracked(() => this.set(restart.seconds + this.seconds.value));
    });
  }

  /** Takes away the entries and marks, as one move, and the time with them. */
  startAgain(): void {
    const { board } = this.needs;
    const [kept, seconds] = [board.kept.value, this.seconds.value];
    this.set(0);
    if (board.play(board.game.wayToStart()))
      this.restart = { kept, move: board.view.value.movesMade, seconds };
  }

  private set(seconds: number): void {
    this.needs.library.describe(this.needs.board.kept.value, { seconds });
  }

  private tick(): void {
    const { board, device } = this.needs;
    board.kept.value.describe({ seconds: this.seconds.value + 1 });
    this.isSaved = false;
    // Only the focused window saves the time, so that two windows do not overwrite each other.
    if (this.seconds.value % SAVE_EVERY_SECONDS === 0 && device.hasFocus())
      this.save(board.kept.value);
  }

  private save(kept: KeptGame): void {
    if (!this.isSaved) this.needs.library.describe(kept, {});
    this.isSaved = true;
  }
}
