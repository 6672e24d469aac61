import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Alphabet, CellView, Game, GameView, Grid, Mode, Move } from "../engine/wasm";
import { unappliedWording } from "../engine/wasm";
import { type CellName, cellAt, say, type Value, wordingOf } from "../wording";
import { givenNameOf, nameOf } from "./library/gameName";
import type { KeptGame } from "./library/keptGame";
import type { Library } from "./library/library";
import type { Scope } from "./scope";

/** The player's game, as signals. Every change to it is saved. */
export class Board {
  private readonly shown: Signal<KeptGame>;
  /** The game changes in place, so its changes are counted. Another tab or device replaces it. */
  private readonly changes = signal(0);
  private readonly chosenMode: Signal<Mode>;
  private readonly isUnlocked = signal(false);
  readonly kept: ReadonlySignal<KeptGame> = computed(() => this.shown.value);
  /** The mode that the game is in, or will return to after a hint or a watch. */
  readonly mode: ReadonlySignal<Mode> = computed(() => this.chosenMode.value);
  /** The mode that moves are made, undone and redone in. */
  readonly writingMode: ReadonlySignal<Mode> = computed(() =>
    this.isUnlocked.value ? "edit" : this.mode.value,
  );
  readonly canUndo: ReadonlySignal<boolean> = computed(() =>
    this.game.canUndo(this.writingMode.value),
  );
  readonly canRedo: ReadonlySignal<boolean> = computed(() =>
    this.game.canRedo(this.writingMode.value),
  );
  /** A new object after each change. */
  readonly view: ReadonlySignal<GameView> = computed(() => {
    void this.changes.value;
    return this.kept.value.game.value.view();
  });
  /** In the language in use. */
  readonly name: ReadonlySignal<string> = computed(() =>
    say(nameOf(this.kept.value.about.value.name)),
  );
  readonly unappliedRules: ReadonlySignal<string | undefined> = computed(() => {
    const { unappliedRules, drawings = [] } = this.kept.value.about.value;
    const unapplied = unappliedWording(unappliedRules, drawings);
    return unapplied === undefined ? undefined : say(unapplied);
  });
  /** What its picture showed that could be a rule, and was not read. */
  readonly unread: ReadonlySignal<string | undefined> = computed(
    () => this.kept.value.about.value.unread,
  );
  /** Whether the player has come to play it: they have begun, or had the page make it for them. */
  readonly isForPlaying: ReadonlySignal<boolean> = computed(() => {
    const { standing } = this.view.value;
    const kind = givenNameOf(this.kept.value.about.value)?.kind;
    return standing === "fresh" ? kind === "made" || kind === "daily" : standing === "underWay";
  });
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
  }

  /** For reading only. An effect or a component that reads it is rerun when the game changes. */
  get game(): Game {
    void this.view.value;
    return this.kept.peek().game.peek();
  }

  /** Only the stage may call this, because the screen must change with the game. */
  show(kept: KeptGame, mode: Mode): void {
    batch(() => {
      this.shown.value = kept;
      this.setMode(mode);
    });
  }

  setMode(mode: Mode): void {
    const kept = this.kept.peek();
    this.chosenMode.value = mode;
    if (mode !== kept.about.peek().mode) this.library.describe(kept, { mode });
  }

  /** Until the scope ends, moves are made as in Edit, whichever mode the game is in. */
  unlockClues(scope: Scope): void {
    this.isUnlocked.value = true;
    scope.onEnd(() => {
      this.isUnlocked.value = false;
    });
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
    const hasChanged = this.change((game) => game.make(move, this.writingMode.peek()));
    if (hasChanged) this.onMove();
    return hasChanged;
  }

  /** Tells whether there was a move to undo. */
  undo(): boolean {
    return this.change((game) => game.undo(this.writingMode.peek()));
  }

  redo(): void {
    this.change((game) => game.redo(this.writingMode.peek()));
  }

  /** Undoes the last move, and leaves nothing to redo. */
  takeBack(): void {
    this.change((game) => game.takeBack(this.writingMode.peek()));
  }

  /** The move that gives these cells a cage with this sum. A sum of 0 is none. */
  wayToCage(cells: number[], sum: number): Move {
    return this.game.wayTo({ kind: "setCage", cells, sum });
  }

  /** Tells whether any cage had one of these cells. */
  removeCages(cells: number[]): boolean {
    return this.play(this.game.wayTo({ kind: "removeCages", cells }));
  }

  /** Why this change of rules is not allowed, if it is not. */
  faultIn(move: Move): Value | undefined {
    try {
      this.game.rulesAfter(move);
      return undefined;
    } catch (error) {
      return wordingOf(error);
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

  nameOf(cell: number): CellName {
    return cellAt(cell, this.view.value.side);
  }

  namesOf(cells: number[]): CellName[] {
    return cells.map((cell) => this.nameOf(cell));
  }

  labelOf(symbol: number | undefined): string {
    return this.view.value.labels[symbol ?? -1] ?? "";
  }

  symbolIn(cell: number | undefined): number | undefined {
    return this.view.value.cells[cell ?? -1]?.symbol;
  }

  private change(action: (game: Game) => boolean): boolean {
    const kept = this.kept.peek();
    return batch(() => {
      const hasChanged = this.library.change(kept, () => kept.change(action));
      if (hasChanged) this.refresh();
      return hasChanged;
    });
  }

  private refresh(): void {
    this.changes.value = this.changes.peek() + 1;
  }
}
