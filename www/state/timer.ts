import { computed, effect, type ReadonlySignal, untracked } from "@preact/signals";
import type { Board } from "./board";
import type { Cursor } from "./cursor";
import type { Library } from "./library/library";

const SAVE_EVERY_SECONDS = 30;

/** The time played. It counts ticks, not a clock, so that a sleeping laptop adds nothing. */
export class Timer {
  readonly seconds: ReadonlySignal<number> = computed(
    () => this.board.kept.value.about.value.seconds,
  );

  constructor(
    private readonly board: Board,
    cursor: Cursor,
    library: Library,
  ) {
    const isRunning = (): boolean => {
      const { isComplete, movesMade } = board.view.value;
      const hasBegun = movesMade > 0 || cursor.cell.value !== undefined;
      return (
        hasBegun &&
        !isComplete &&
        !document.hidden &&
        board.mode.value === "play" &&
        !board.isWatched.value
      );
    };
    let isSaved = true;
    const save = (kept = board.kept.peek()): void => {
      if (!isSaved) library.describe(kept, {});
      isSaved = true;
    };
    setInterval(() => {
      if (!isRunning()) return;
      board.kept.value.describe({ seconds: this.seconds.value + 1 });
      isSaved = false;
      // A window in the background leaves the record to the one being played in.
      if (this.seconds.value % SAVE_EVERY_SECONDS === 0 && document.hasFocus()) save();
    }, 1000);
    document.addEventListener("visibilitychange", () => save());
    addEventListener("pagehide", () => save());
    effect(() => {
      const kept = board.kept.value;
      return () => untracked(() => save(kept));
    });
  }
}
