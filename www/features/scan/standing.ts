import { computed, type ReadonlySignal } from "@preact/signals";
import type { Grid } from "../../engine/wasm";
import type { Board } from "../../game/board";
import type { Checking } from "../../game/checking";
import type { Mistakes } from "../../game/mistakes";
import type { Scanner } from "./scanner";

export interface StandingNeeds {
  board: Board;
  checking: Checking;
  mistakes: Mistakes;
  scanner: Scanner;
}

/** How the entries on a picture stand. None is judged while the puzzle itself is in doubt. */
export class Standing {
  private readonly solution: ReadonlySignal<Grid | undefined> = computed(() => {
    const { board, checking, scanner } = this.needs;
    const isSure =
      board.unread.value === undefined &&
      board.view.value.standing !== "shown" &&
      scanner.doubts.open.value.every(({ reason }) => reason === "entry");
    return isSure ? checking.solution.value : undefined;
  });
  /** The cells with wrong entries, or undefined if they cannot be judged. */
  readonly wrong: ReadonlySignal<number[] | undefined> = computed(() => {
    const { board, scanner } = this.needs;
    const solution = this.solution.value;
    if (!solution) return undefined;
    return [...board.game.mistakes(solution)].filter(
      (cell) => board.symbolIn(cell) !== undefined && !scanner.doubts.cells.value.includes(cell),
    );
  });
  /** Those that the player has asked to see. */
  readonly shown: ReadonlySignal<number[]> = computed(() =>
    (this.wrong.value ?? []).filter((cell) => this.needs.mistakes.known.value.includes(cell)),
  );

  constructor(private readonly needs: StandingNeeds) {}

  hasMoreToShow(): boolean {
    return (this.wrong.value?.length ?? 0) > this.shown.value.length;
  }

  show(): void {
    if (this.solution.value) this.needs.mistakes.find(this.solution.value);
  }
}
