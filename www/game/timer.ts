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
  }

  /** Returns to the game's start, as one move, which takes the time away too. */
  startAgain(): void {
    const { board } = this.needs;
    board.play(board.game.wayToStart(this.seconds.value));
  }

  /** The same, but it also clears the progress that came with the puzzle. */
  startFromClues(): void {
    const { board } = this.needs;
    board.play(board.game.wayToClues(this.seconds.value));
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
