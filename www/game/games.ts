import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import {
  type Alphabet,
  emptyGrid,
  Game,
  type Grid,
  type Puzzle,
  type Rules,
  withRules,
} from "../engine/wasm";
import type { Clock } from "../platform/clock";
import { dateOf } from "../ui/format";
import type { Board } from "./board";
import { EXAMPLES } from "./examples";
import type { KeptGame } from "./library/keptGame";
import type { Library } from "./library/library";
import type { Navigation } from "./navigation";
import type { Preferences } from "./preferences";

interface Needs {
  board: Board;
  clock: Clock;
  library: Library;
  navigation: Navigation;
  preferences: Preferences;
}

/** Going from game to game. A puzzle is saved as soon as it is opened. */
export class Games {
  private readonly left = signal<KeptGame | undefined>();
  /** The saved game that was on the board before this one. */
  readonly previous: ReadonlySignal<KeptGame | undefined> = computed(() => {
    const { board, library } = this.needs;
    const left = this.left.value;
    return left && left !== board.kept.value && library.has(left) ? left : undefined;
  });

  constructor(private readonly needs: Needs) {
    let shown = needs.board.kept.value;
    effect(() => {
      const kept = needs.board.kept.value;
      if (kept !== shown && shown.isKept()) this.left.value = shown;
      shown = kept;
    });
  }

  /** The latest game with these clues, or else a new one. */
  gameFor(puzzle: Grid, alphabet: Alphabet, name?: string): KeptGame {
    const { board, library } = this.needs;
    const current = board.kept.peek();
    const known =
      current.isKept() && puzzle === board.puzzle.peek() ? current : library.withPuzzle(puzzle);
    return known ?? this.create(new Game(puzzle, alphabet), name);
  }

  /** A position gets a game of its own, so that it never lands on top of the player's. */
  gameFrom({ grid, alphabet, progress }: Puzzle, name?: string): KeptGame {
    if (progress === undefined) return this.gameFor(grid, alphabet, name);
    const game = new Game(grid, alphabet);
    game.receive(progress);
    const known = this.needs.library.games.peek().find((kept) => kept.game.peek().beginsLike(game));
    return known ?? this.create(game, name);
  }

  create(game: Game, name?: string): KeptGame {
    const { puzzle, clueCount, movesMade } = game.view();
    const example = EXAMPLES.find((each) => each.puzzle === puzzle);
    return this.needs.library.create(game, {
      name: name ?? example?.name ?? this.unusedName(),
      mode: clueCount + movesMade === 0 ? "edit" : "play",
    });
  }

  /** An empty grid alone is not worth keeping. */
  open(kept: KeptGame, onOpened?: () => void): void {
    const { board, library, navigation } = this.needs;
    navigation.go({ to: "game", kept }, () => {
      const { clueCount, movesMade } = board.view.value;
      if (clueCount + movesMade > 0) library.keep(kept);
      onOpened?.();
    });
  }

  openEmpty(side: number, rules: Rules = "classic"): void {
    const puzzle = withRules(emptyGrid(side), rules);
    this.open(this.create(new Game(puzzle, this.alphabetFor(side))));
  }

  /** The alphabet for a puzzle that comes without one. */
  alphabetFor(side: number): Alphabet {
    const { board, preferences } = this.needs;
    const view = board.view.peek();
    return preferences.alphabetFor(side, view.side === side ? view.alphabet : undefined);
  }

  /** A puzzle that was only just pasted may be a saved game under these rules, and gives way to it. */
  setRules(rules: Rules, regions?: string): void {
    const { board, library } = this.needs;
    const [pasted, { canRedo, clueCount, movesMade, puzzle }] = [
      board.kept.peek(),
      board.view.peek(),
    ];
    const isUntouched = movesMade === 0 && !canRedo && clueCount > 0;
    const known = isUntouched && library.withPuzzle(withRules(puzzle, rules, regions));
    if (known && known !== pasted) this.open(known, () => library.remove(pasted));
    else board.play({ kind: "setRules", rules, regions });
  }

  private unusedName(): string {
    const { clock, library } = this.needs;
    const date = dateOf(clock.date());
    const used = new Set(library.games.peek().map(({ about }) => about.peek().name));
    for (let count = 1; ; count++) {
      const name = count === 1 ? `Puzzle of ${date}` : `Puzzle ${count} of ${date}`;
      if (!used.has(name)) return name;
    }
  }
}
