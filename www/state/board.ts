import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import {
  type Alphabet,
  Game,
  type GameView,
  type Grid,
  type Move,
  symbolLabels,
} from "../generated/hexadoku";

/** The engine's game, as signals. */
export class Board {
  private game: Game;
  private readonly latest: Signal<GameView>;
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
    this.refresh();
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

  private refresh(): void {
    this.latest.value = this.game.view();
  }
}
