import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import {
  type Alphabet,
  emptyGrid,
  Game,
  type Grid,
  type Rules,
  withRules,
} from "../generated/hexadoku";
import type { Board } from "./board";
import { EXAMPLES } from "./examples";
import { KeptGame } from "./library/keptGame";
import type { Library } from "./library/library";
import { dateOf } from "./wording";

export function newGame(game: Game, name?: string): KeptGame {
  const { puzzle, empty } = game.view();
  name ??= EXAMPLES.find((example) => example.puzzle === puzzle)?.name;
  return new KeptGame(game, {
    name: name ?? `Puzzle of ${dateOf(Date.now())}`,
    mode: puzzle === empty ? "edit" : "play",
  });
}

/** Going from game to game. With no move left to take back, Undo returns to the game before. */
export class Switching {
  private readonly earlier = signal<KeptGame[]>([]);
  /** The games that Undo has left, each with the moves made in the one that it returned to. */
  private readonly later = signal<{ kept: KeptGame; movesMade: number }[]>([]);
  readonly canUndo: ReadonlySignal<boolean> = computed(
    () => this.board.view.value.movesMade > 0 || this.earlier.value.length > 0,
  );
  readonly canRedo: ReadonlySignal<boolean> = computed(
    () => this.board.view.value.canRedo || this.later.value.length > 0,
  );

  constructor(
    private readonly board: Board,
    private readonly library: Library,
  ) {
    effect(() => {
      void board.movesPlayed.value;
      this.later.value = [];
    });
  }

  /** Resumes the latest game with these clues, or starts one. */
  open(puzzle: Grid, alphabet: Alphabet, name?: string): void {
    const current = puzzle === this.board.puzzle.peek() ? this.board.kept.peek() : undefined;
    const kept = current?.isKept() ? current : this.library.withPuzzle(puzzle);
    batch(() => {
      this.resume(kept ?? current ?? newGame(new Game(puzzle, alphabet), name));
      if (!kept) this.board.setAlphabet(alphabet);
    });
  }

  clear(): void {
    const { side, alphabet } = this.board.view.peek();
    this.resume(newGame(new Game(emptyGrid(side), alphabet)));
  }

  /** A puzzle that was only just pasted may be a saved game under these rules. */
  setRules(rules: Rules, regions?: string): void {
    const { movesMade, puzzle } = this.board.view.peek();
    const isPasted = movesMade === 0 && this.board.clueCount.peek() > 0;
    const known = isPasted && this.library.withPuzzle(withRules(puzzle, rules, regions));
    if (known) this.resume(known);
    else this.board.play({ kind: "setRules", rules, regions });
  }

  resume(kept: KeptGame): void {
    const current = this.board.kept.peek();
    batch(() => {
      if (kept !== current) {
        this.earlier.value = [...this.earlier.value, current];
        this.later.value = [];
      }
      this.board.show(kept);
    });
  }

  /** Deletes a game. If it is on the board, its bare puzzle takes its place. */
  remove(kept: KeptGame): void {
    const { puzzle, alphabet } = this.board.view.peek();
    batch(() => {
      this.library.remove(kept);
      if (kept === this.board.kept.peek()) this.board.show(newGame(new Game(puzzle, alphabet)));
    });
  }

  undo(): void {
    const { board, earlier, later } = this;
    const previous = earlier.value.at(-1);
    if (board.view.value.movesMade > 0) board.retrace("undo");
    else if (previous)
      batch(() => {
        const kept = board.kept.value;
        earlier.value = earlier.value.slice(0, -1);
        board.show(previous);
        later.value = [...later.value, { kept, movesMade: board.view.value.movesMade }];
      });
  }

  redo(): void {
    const { board, earlier, later } = this;
    const [next, { canRedo, movesMade }] = [later.value.at(-1), board.view.value];
    if (canRedo && movesMade < (next?.movesMade ?? Infinity)) board.retrace("redo");
    else if (next)
      batch(() => {
        earlier.value = [...earlier.value, board.kept.value];
        later.value = later.value.slice(0, -1);
        board.show(next.kept);
      });
  }

  /** Undo should not lead from the first puzzle on show to one that nobody saw. */
  forgetEarlier(): void {
    this.earlier.value = [];
  }
}
