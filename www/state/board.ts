import {
  batch,
  computed,
  effect,
  type ReadonlySignal,
  type Signal,
  signal,
  untracked,
} from "@preact/signals";
import {
  type Alphabet,
  type Game,
  type GameView,
  type Grid,
  type Mode,
  type Move,
  symbolLabels,
} from "../generated/hexadoku";
import type { KeptGame } from "./library/keptGame";
import type { Library } from "./library/library";

/** The game on the board, as signals. Every change to it is saved. */
export class Board {
  private readonly latest: Signal<GameView>;
  private readonly chosenMode: Signal<Mode>;
  private viewed: Game;
  readonly kept: Signal<KeptGame>;
  readonly mode: ReadonlySignal<Mode> = computed(() => this.chosenMode.value);
  /** Watch lies over either mode, until any move. */
  readonly isWatched: Signal<boolean> = signal(false);
  /** It goes up with each new move, but not with Undo or Redo. */
  readonly movesPlayed: Signal<number> = signal(0);
  readonly view: ReadonlySignal<GameView> = computed(() => this.latest.value);
  /** The clues alone. What depends on this is not disturbed by other moves. */
  readonly puzzle: ReadonlySignal<Grid> = computed(() => this.view.value.puzzle);
  readonly side: ReadonlySignal<number> = computed(() => this.view.value.side);
  readonly alphabet: ReadonlySignal<Alphabet> = computed(() => this.view.value.alphabet);
  readonly labels: ReadonlySignal<string[]> = computed(() => symbolLabels(this.alphabet.value));
  readonly clueCount: ReadonlySignal<number> = computed(
    () => this.view.value.cells.filter(({ kind }) => kind === "clue").length,
  );
  readonly clashes: ReadonlySignal<number[]> = computed(() =>
    this.view.value.cells.flatMap(({ clashing }, cell) => (clashing ? [cell] : [])),
  );
  /** Whether the player, not Solve, has completed it. */
  readonly isWon: ReadonlySignal<boolean> = computed(() => {
    const { cells, isComplete } = this.view.value;
    const has = (wanted: string): boolean => cells.some(({ kind }) => kind === wanted);
    return isComplete && has("entry") && !has("solved");
  });

  constructor(
    private readonly library: Library,
    first: KeptGame,
  ) {
    this.kept = signal(first);
    this.chosenMode = signal(first.about.value.mode);
    this.viewed = first.game.value;
    this.latest = signal(this.viewed.view());
    // Another tab may replace the game.
    effect(() => {
      if (this.kept.value.game.value !== this.viewed) untracked(() => this.refresh());
    });
  }

  /** For questions. Whatever asks is run again when the game changes. */
  get game(): Game {
    void this.view.value;
    return this.viewed;
  }

  show(kept: KeptGame): void {
    batch(() => {
      this.kept.value = kept;
      this.chosenMode.value = kept.about.peek().mode;
      this.refresh();
    });
  }

  setMode(mode: Mode): void {
    if (mode === this.mode.peek()) return;
    this.chosenMode.value = mode;
    this.library.describe(this.kept.peek(), { mode });
  }

  setAlphabet(alphabet: Alphabet): void {
    this.change((game) => {
      game.setAlphabet(alphabet);
      return this.kept.peek().isKept();
    });
  }

  /** Tells whether the move changed anything. */
  play(move: Move): boolean {
    return this.change((game) => {
      const hasChanged = game.play(move);
      if (hasChanged) this.movesPlayed.value++;
      return hasChanged;
    });
  }

  retrace(direction: "undo" | "redo"): void {
    this.change((game) => {
      game[direction]();
      return true;
    });
  }

  cellName(cell: number): string {
    const side = this.side.value;
    return `r${Math.floor(cell / side) + 1}c${(cell % side) + 1}`;
  }

  cellNamed(name: string): number {
    const [row = 1, col = 1] = name.slice(1).split("c").map(Number);
    return (row - 1) * this.side.value + col - 1;
  }

  private change(action: (game: Game) => boolean): boolean {
    const kept = this.kept.peek();
    return batch(() => {
      const hasChanged = this.library.change(kept, () => action(kept.game.peek()));
      this.refresh();
      return hasChanged;
    });
  }

  private refresh(): void {
    batch(() => {
      this.isWatched.value = false;
      this.viewed = this.kept.peek().game.peek();
      this.latest.value = this.viewed.view();
    });
  }
}
