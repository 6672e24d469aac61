import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import {
  type Alphabet,
  Game,
  type GameView,
  type Grid,
  type Move,
  symbolLabels,
} from "../generated/hexadoku";

/** Edit types clues. Play locks them, and types entries. */
export type Mode = "edit" | "play";

/** The engine's game, as signals. */
export class Board {
  private game: Game;
  private readonly latest: Signal<GameView>;
  readonly mode: Signal<Mode> = signal("play");
  /** Watch lies over either mode, until any move. */
  readonly isWatched: Signal<boolean> = signal(false);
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

  constructor(puzzle: Grid, alphabet: Alphabet) {
    this.game = new Game(puzzle, alphabet);
    this.latest = signal(this.game.view());
  }

  play(move: Move): void {
    this.game.play(move);
    batch(() => {
      this.refresh();
      if (move.kind === "open" || move.kind === "clear")
        this.mode.value = this.clueCount.value > 0 ? "play" : "edit";
    });
  }

  undo(): void {
    this.game.undo();
    this.refresh();
  }

  redo(): void {
    this.game.redo();
    this.refresh();
  }

  forgetHistory(): void {
    const old = this.game;
    this.game = new Game(this.puzzle.peek(), this.alphabet.peek());
    old.free();
    this.refresh();
  }

  cellsSeenBy(cell: number): Set<number> {
    return new Set(this.game.cellsSeenBy(cell));
  }

  cellName(cell: number): string {
    const side = this.side.value;
    return `r${Math.floor(cell / side) + 1}c${(cell % side) + 1}`;
  }

  cellNamed(name: string): number {
    const [row = 1, col = 1] = name.slice(1).split("c").map(Number);
    return (row - 1) * this.side.value + col - 1;
  }

  private refresh(): void {
    batch(() => {
      this.isWatched.value = false;
      this.latest.value = this.game.view();
    });
  }
}
