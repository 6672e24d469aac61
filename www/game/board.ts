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
  type CellView,
  type Game,
  type GameView,
  type Grid,
  type Mode,
  type Move,
  messageOf,
} from "../engine/wasm";
import type { KeptGame } from "./library/keptGame";
import type { Library } from "./library/library";

/** The player's game, as signals. Every change to it is saved. */
export class Board {
  private readonly shown: Signal<KeptGame>;
  private readonly latest: Signal<GameView>;
  private readonly chosenMode: Signal<Mode>;
  private viewed: Game;
  readonly kept: ReadonlySignal<KeptGame> = computed(() => this.shown.value);
  /** The mode that the game is in, or will return to after a hint or a watch. */
  readonly mode: ReadonlySignal<Mode> = computed(() => this.chosenMode.value);
  /** A new object after each change. */
  readonly view: ReadonlySignal<GameView> = computed(() => this.latest.value);
  readonly name: ReadonlySignal<string> = computed(() => this.kept.value.about.value.name);
  readonly unappliedRules: ReadonlySignal<string | undefined> = computed(
    () => this.kept.value.about.value.unappliedRules,
  );
  /** The clues and rules alone. What depends on this is not disturbed by other moves. */
  readonly puzzle: ReadonlySignal<Grid> = computed(() => this.view.value.puzzle);
  readonly alphabet: ReadonlySignal<Alphabet> = computed(() => this.view.value.alphabet);
  readonly clashes: ReadonlySignal<number[]> = computed(() =>
    this.cellsWhere(({ clashing }) => clashing),
  );
  readonly prizeCells: ReadonlySignal<number[]> = computed(() =>
    this.cellsWhere(({ isPrize }) => isPrize),
  );

  constructor(
    private readonly library: Library,
    first: KeptGame,
    private readonly onMove: () => void,
  ) {
    this.shown = signal(first);
    this.chosenMode = signal(first.about.value.mode);
    this.viewed = first.game.value;
    this.latest = signal(this.viewed.view());
    // Another tab may replace the game.
    effect(() => {
      if (this.kept.value.game.value !== this.viewed) untracked(() => this.refresh());
    });
  }

  /** For reading only. An effect or a component that reads it is rerun when the game changes. */
  get game(): Game {
    void this.view.value;
    return this.viewed;
  }

  /** Only the stage may call this, because the screen must change with the game. */
  show(kept: KeptGame, mode: Mode): void {
    batch(() => {
      if (kept !== this.shown.peek()) {
        this.shown.value = kept;
        this.refresh();
      }
      this.setMode(mode);
    });
  }

  setMode(mode: Mode): void {
    const kept = this.kept.peek();
    this.chosenMode.value = mode;
    if (mode !== kept.about.peek().mode) this.library.describe(kept, { mode });
  }

  setAlphabet(alphabet: Alphabet): void {
    if (alphabet === this.alphabet.peek()) return;
    this.change((game) => {
      game.setAlphabet(alphabet);
      this.refresh();
      return this.kept.peek().isKept();
    });
  }

  /** Tells whether the move changed anything. */
  play(move: Move): boolean {
    const hasChanged = this.change((game) => game.play(move));
    if (hasChanged) this.onMove();
    return hasChanged;
  }

  undo(): void {
    this.retrace("undo", this.view.peek().movesMade > 0);
  }

  redo(): void {
    this.retrace("redo", this.view.peek().canRedo);
  }

  /** Undoes the last move, and leaves nothing to redo. */
  takeBack(): void {
    this.retrace("takeBack", this.view.peek().movesMade > 0);
  }

  /** Why this change of rules is not allowed, if it is not. */
  faultIn(move: Move): string | undefined {
    try {
      this.game.rulesAfter(move);
      return undefined;
    } catch (error) {
      return messageOf(error);
    }
  }

  /** Gives the game another history. */
  replace(game: Game): void {
    this.change(() => {
      this.kept.peek().game.value = game;
      return true;
    });
  }

  cellsWhere(isWanted: (cell: CellView) => boolean): number[] {
    return this.view.value.cells.flatMap((each, cell) => (isWanted(each) ? [cell] : []));
  }

  nameOf(cell: number): string {
    return this.view.value.cells[cell]?.name ?? "";
  }

  namesOf(cells: number[]): string[] {
    return cells.map((cell) => this.nameOf(cell));
  }

  labelOf(symbol: number | undefined): string {
    return this.view.value.labels[symbol ?? -1] ?? "";
  }

  symbolIn(cell: number | undefined): number | undefined {
    return this.view.value.cells[cell ?? -1]?.symbol;
  }

  private retrace(direction: "undo" | "redo" | "takeBack", isPossible: boolean): void {
    this.change((game) => {
      if (isPossible) game[direction]();
      return isPossible;
    });
  }

  private change(action: (game: Game) => boolean): boolean {
    const kept = this.kept.peek();
    return batch(() => {
      const hasChanged = this.library.change(kept, () => action(kept.game.peek()));
      if (hasChanged) this.refresh();
      return hasChanged;
    });
  }

  private refresh(): void {
    this.viewed = this.kept.peek().game.peek();
    this.latest.value = this.viewed.view();
  }
}
