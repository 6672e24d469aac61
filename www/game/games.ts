import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import {
  type Alphabet,
  emptyGrid,
  Game,
  type GameName,
  type GameView,
  type Grid,
  type Mix,
  type Move,
  type ReadPuzzle,
  type Rules,
} from "../engine/wasm";
import type { Clock } from "../platform/clock";
import { shortened } from "../ui/format";
import type { Board } from "./board";
import { EXAMPLES, FIRST_EXAMPLE } from "./examples";
import { unusedName } from "./library/gameName";
import type { KeptGame } from "./library/keptGame";
import type { Library } from "./library/library";
import type { Navigation } from "./navigation";
import type { Preferences } from "./preferences";
import { CLASSIC, variantMove } from "./rules";

/** The most characters of rules in words that a game keeps, for storage is small. */
const LONGEST_WORDS = 10_000;

interface Needs {
  board: Board;
  clock: Clock;
  library: Library;
  navigation: Navigation;
  preferences: Preferences;
}

/** Going from game to game. A puzzle is saved as soon as it is opened. */
export class Games {
  /** The games that this visit has created, each with its first name. */
  private readonly created = new WeakMap<KeptGame, GameName>();
  private readonly left = signal<KeptGame | undefined>();
  /** The saved game that was on the board before this one. */
  readonly previous: ReadonlySignal<KeptGame | undefined> = computed(() => {
    const { board, library } = this.needs;
    const left = this.left.value;
    return left && left !== board.kept.value && library.has(left) ? left : undefined;
  });

  /** Whether the board has the example that the page starts with, and the player has no game yet. */
  readonly isFirstVisit: ReadonlySignal<boolean> = computed(() => {
    const { board, library } = this.needs;
    return library.games.value.length === 0 && board.puzzle.value === FIRST_EXAMPLE.puzzle;
  });
  /** Whether the board's game is solved, by the player or by Solve. */
  readonly isOver: ReadonlySignal<boolean> = computed(() =>
    ["won", "shown"].includes(this.needs.board.view.value.standing),
  );

  constructor(private readonly needs: Needs) {
    let shown = needs.board.kept.value;
    effect(() => {
      const kept = needs.board.kept.value;
      if (kept !== shown && shown.isKept()) this.left.value = shown;
      shown = kept;
    });
  }

  /** The latest game with these clues, or else a new one. */
  gameFor(puzzle: Grid, alphabet: Alphabet, name?: GameName): KeptGame {
    const { board, library } = this.needs;
    const current = board.kept.peek();
    const known =
      current.isKept() && puzzle === board.puzzle.peek() ? current : library.withPuzzle(puzzle);
    return known ?? this.create(new Game(puzzle, alphabet), name);
  }

  gameFrom(puzzle: ReadPuzzle, name?: GameName): KeptGame {
    const kept = this.gameAt(puzzle, name);
    const unappliedRules = puzzle.unappliedRules && shortened(puzzle.unappliedRules, LONGEST_WORDS);
    const drawings = puzzle.drawings.length > 0 ? puzzle.drawings : undefined;
    if (unappliedRules || drawings) this.needs.library.describe(kept, { unappliedRules, drawings });
    return kept;
  }

  /** The game that began with just this puzzle and progress, or else a new one. */
  gameBegunAs(puzzle: ReadPuzzle, name?: GameName): KeptGame {
    const game = beginning(puzzle);
    const known = this.needs.library.games.peek().find((kept) => kept.game.peek().beginsLike(game));
    return known ?? this.create(game, name);
  }

  /**
   * A puzzle with progress gets a game of its own, so that it never overwrites the player's. Prize
   * cells alone do not count, if the player's game has the same ones.
   */
  private gameAt(puzzle: ReadPuzzle, name?: GameName): KeptGame {
    const game = puzzle.progress === undefined ? undefined : beginning(puzzle);
    if (!game?.view().cameWithProgress) return this.gameFor(puzzle.grid, puzzle.alphabet, name);
    const own = this.needs.library.withPuzzle(puzzle.grid);
    return own?.game.peek().link(false) === game.link(true) ? own : this.gameBegunAs(puzzle, name);
  }

  create(game: Game, name?: GameName): KeptGame {
    const { clock, library } = this.needs;
    const view = game.view();
    const others = library.games.peek().map(({ about }) => about.peek().name);
    const example = EXAMPLES.find((each) => each.puzzle === view.puzzle);
    const kept = library.create(game, {
      name: name ?? example?.name ?? unusedName(clock.date(), others),
      mode: holdsNothing(view) ? "edit" : "play",
      tally: { hints: 0, mistakes: 0 },
    });
    // Its time would be for only a part of the puzzle.
    if (view.entryCount > 0) kept.describe({ timing: "cameWithEntries" });
    this.created.set(kept, kept.about.peek().name);
    return kept;
  }

  /** Whether this visit created the game, and the player has done nothing to it since. */
  isUntouched(kept: KeptGame): boolean {
    const { canRedo, movesMade } = kept.game.peek().view();
    const { doubts = [], name } = kept.about.peek();
    const hasMoves = movesMade > 0 || canRedo;
    const hasChecks = doubts.some(({ isConfirmed }) => isConfirmed);
    // The player can only rename it with text.
    const isRenamed = typeof name === "string" && name !== this.created.get(kept);
    return this.created.has(kept) && !isRenamed && !hasMoves && !hasChecks;
  }

  /** Puts the game on the board and saves it, unless it is an empty grid with no moves. */
  open(kept: KeptGame, onOpened?: () => void): void {
    const { board, library, navigation } = this.needs;
    navigation.go({ to: "game", kept }, () => {
      if (!holdsNothing(board.view.value)) library.keep(kept);
      onOpened?.();
    });
  }

  /** Regions and cages are left for the player to draw. */
  openEmpty(side: number, mix: Mix = CLASSIC, onOpened?: () => void): void {
    const alphabet = this.alphabetFor(side);
    const empty = new Game(emptyGrid(side), alphabet);
    const puzzle = empty.rulesAfter(variantMove(empty, mix));
    this.open(this.create(new Game(puzzle, alphabet)), onOpened);
  }

  /** The alphabet for a puzzle that comes without one. */
  alphabetFor(side: number): Alphabet {
    const view = this.latestWithOwnAlphabet();
    return this.needs.preferences.alphabetFor(
      side,
      view?.side === side ? view.alphabet : undefined,
    );
  }

  /** A killer, for one, is in numbers whatever the player likes, so the game before it counts in its place. */
  private latestWithOwnAlphabet(): GameView | undefined {
    const { board, library } = this.needs;
    for (const kept of [board.kept.peek(), this.left.peek(), ...library.games.peek()]) {
      const view = kept?.game.peek().view();
      if (view && !view.isNumeric) return view;
    }
    return undefined;
  }

  /** Gives the puzzle this named rule in place of its others. */
  setRules(rules: Rules): void {
    const { game, view } = this.needs.board;
    const { mix, regions } = view.peek();
    this.changeRules(variantMove(game, { ...mix, rules: [rules] }, regions));
  }

  /**
   * If an untouched puzzle, under the new rules, matches a saved game, that game is opened in its
   * place.
   */
  changeRules(move: Move): void {
    const { board, library } = this.needs;
    const pasted = board.kept.peek();
    const { cameWithProgress, isEmpty } = board.view.peek();
    const isUntouched = this.isUntouched(pasted) && !isEmpty && !cameWithProgress;
    const known = isUntouched && library.withPuzzle(board.game.rulesAfter(move));
    if (known && known !== pasted) this.open(known, () => library.remove(pasted));
    else board.play(move);
  }
}

function beginning({ grid, alphabet, progress }: ReadPuzzle): Game {
  const game = new Game(grid, alphabet);
  if (progress !== undefined) game.receive(progress);
  return game;
}

function holdsNothing({ cameWithProgress, isEmpty, movesMade }: GameView): boolean {
  return isEmpty && movesMade === 0 && !cameWithProgress;
}
