import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import {
  type Alphabet,
  Game,
  type GameView,
  type Searched,
  type Strategy,
} from "../../engine/wasm";
import type { Board } from "../../game/board";
import { viewOf } from "../../game/position";
import type { Scope } from "../../game/scope";
import { type Message, msg } from "../../wording";
import { SEARCHES } from "./choices";
import { wordsOf } from "./highlights";
import type { OwnProblems } from "./ownProblems";
import { FIRST_PACKING, PROBLEMS } from "./problems";
import { ProblemReading } from "./reading";
import type { WatchSettings } from "./settings";
import {
  FEW_GUESSES,
  OWN_PUZZLE,
  type ProblemTopic,
  PUZZLES,
  type PuzzleTopic,
  type Topic,
} from "./topics";

/** So many of an option's items are named beside its number. */
const MOST_WORDS = 4;

/** The topics on offer, and the one that is chosen. */
export class Programme {
  readonly topic: Signal<Topic> = signal(OWN_PUZZLE);
  readonly problem: ReadonlySignal<ProblemTopic | undefined> = computed(() =>
    this.topic.value.kind === "problem" ? this.topic.value : undefined,
  );
  readonly reading: ProblemReading;
  /** The alphabet of every puzzle but the player's. */
  readonly alphabet: Signal<Alphabet | undefined> = signal();
  /** A problem hides the board, which then holds an example. */
  readonly view: ReadonlySignal<GameView> = computed(() => {
    const { board } = this;
    const topic = this.topic.value.kind === "puzzle" ? this.topic.value : FEW_GUESSES;
    const alphabet = (topic.puzzle && this.alphabet.value) ?? board.alphabet.value;
    return viewOf({ puzzle: topic.puzzle ?? board.puzzle.value, removed: [] }, alphabet, false);
  });
  private readonly puzzle = computed(() => this.view.value.puzzle);
  /** What to search. For a problem, it is undefined until the text has been read without fault. */
  readonly subject: ReadonlySignal<Omit<Searched, "strategy"> | undefined> = computed(() => {
    const problem = this.problem.value;
    if (!problem) return { text: this.puzzle.value, isPuzzle: true };
    const view = this.reading.view.value;
    return view && !view.fault
      ? { text: problem.text, format: problem.format, isPuzzle: false }
      : undefined;
  });

  /** The searches that can run on it. */
  readonly searches: ReadonlySignal<Strategy[]> = computed(() =>
    SEARCHES.filter((each) => each !== "learning" || !this.reading.view.value?.hasMultiplicities),
  );

  constructor(
    private readonly board: Board,
    scope: Scope,
    private readonly settings: WatchSettings,
    private readonly own: OwnProblems,
  ) {
    this.reading = new ProblemReading(scope, this.problem);
  }

  /** What to call a problem's option, in place of its bare number. */
  nameOf(option: number, isNumbered: boolean): Message | undefined {
    const [builtIn, view] = [this.problem.peek()?.builtIn, this.reading.view.peek()];
    if (builtIn || isNumbered || !view?.drawn) return builtIn?.nameOf?.(option);
    const items = wordsOf(view, option);
    const first = items.length > MOST_WORDS ? [...items.slice(0, MOST_WORDS - 1), "…"] : items;
    return msg("watch-option-with-items", { number: String(option + 1), items: first });
  }

  /** Problems that differ only in size share a name, and an entry. */
  listed(): Topic[] {
    const added = [this.settings.linkedPuzzle.value, this.own.brought.value];
    const all = [
      OWN_PUZZLE,
      ...PUZZLES,
      ...PROBLEMS,
      this.settings.packing.value ?? FIRST_PACKING,
      ...added.filter((topic) => topic !== undefined),
    ];
    return all.filter((topic, at) => all.findIndex(({ name }) => name === topic.name) === at);
  }

  /**
   * Chooses a topic from a link. One that is already on the list is reused, and any other is added.
   */
  bring(topic: Topic): void {
    if (topic.kind === "problem") {
      if (topic.name === "packing") this.settings.packing.value = topic;
      this.topic.value = topic.builtIn ? topic : this.own.keep(topic);
      return;
    }
    const known = this.puzzleLike(topic);
    batch(() => {
      if (!known) this.settings.linkedPuzzle.value = topic;
      if (topic.alphabet) this.alphabet.value = topic.alphabet;
      this.topic.value = known ?? topic;
    });
  }

  /** The fragment of a link to the board's puzzle. */
  puzzleLink(): string {
    const { puzzle, alphabet } = this.view.value;
    const game = new Game(puzzle, alphabet);
    const link = game.link(false);
    game.free();
    return link;
  }

  private puzzleLike({ puzzle, alphabet }: PuzzleTopic): Topic | undefined {
    const isOwn = puzzle === this.board.puzzle.value && alphabet === this.board.alphabet.value;
    return isOwn ? OWN_PUZZLE : PUZZLES.find((example) => example.puzzle === puzzle);
  }
}
