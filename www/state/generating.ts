import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import {
  type Alphabet,
  emptyGrid,
  faultOf,
  Game,
  type Grid,
  type Order,
  withRules,
} from "../generated/hexadoku";
import type { Activity } from "./activity";
import type { Board } from "./board";
import type { Printing } from "./printing";
import { newGame, type Switching } from "./switching";
import { capitalised, dateOf } from "./wording";

export type Wishes = Omit<Order, "seed">;

export interface Made {
  name: string;
  puzzle: Grid;
  solution: Grid;
}

function randomSeed(): number {
  return Math.floor(Math.random() * 1e9);
}

/** New puzzles. Each is named by its seed, with which the command line makes it again. */
export class Generating {
  readonly wishes: Signal<Wishes> = signal({
    level: "medium",
    side: 16,
    rules: "classic",
    isSymmetric: true,
  });
  readonly fault: ReadonlySignal<string | undefined> = computed(() =>
    faultOf({ ...this.wishes.value, seed: 0 }),
  );
  /** How many puzzles are made, and how many are wanted. */
  readonly tally: Signal<[number, number]> = signal([0, 0]);

  constructor(
    private readonly board: Board,
    private readonly switching: Switching,
    private readonly printing: Printing,
    readonly job: Activity<"generate">,
    private readonly onOpened: () => void,
  ) {}

  wish(changes: Partial<Wishes>): void {
    this.job.reset();
    this.wishes.value = { ...this.wishes.value, ...changes };
  }

  openFresh(): void {
    this.make([randomSeed()], ([made]) => made && this.open(made.puzzle, made.name));
  }

  /** The seed is the player's own date, as in 20261225. */
  openDaily(): void {
    const today = new Date();
    const seed = today.getFullYear() * 10_000 + (today.getMonth() + 1) * 100 + today.getDate();
    const name = `${this.kind()}, ${dateOf(today.getTime())}`;
    this.make([seed], ([made]) => made && this.open(made.puzzle, name));
  }

  openEmpty(): void {
    const { side, rules } = this.wishes.value;
    this.job.reset();
    this.switching.resume(newGame(new Game(withRules(emptyGrid(side), rules), this.alphabet())));
    this.onOpened();
  }

  printSheet(count: number): void {
    this.make(Array.from({ length: count }, randomSeed), (made) =>
      this.printing.printSheet(made, this.alphabet()),
    );
  }

  private make(seeds: number[], onDone: (made: Made[]) => void, made: Made[] = []): void {
    const seed = seeds[made.length];
    this.tally.value = [made.length, seeds.length];
    if (seed === undefined) {
      onDone(made);
      return;
    }
    this.job.start(
      { kind: "generate", order: { ...this.wishes.value, seed } },
      ({ report, done }) => {
        if (!done || !report.made) return;
        const [puzzle, solution] = report.made;
        this.make(seeds, onDone, [
          ...made,
          { name: `${this.kind()} no. ${seed}`, puzzle, solution },
        ]);
      },
    );
  }

  private open(puzzle: Grid, name: string): void {
    this.switching.open(puzzle, this.alphabet(), name);
    this.onOpened();
  }

  private kind(): string {
    const { level, rules } = this.wishes.value;
    return capitalised(rules === "classic" ? level : `${level} ${rules}`);
  }

  /** The player's own if the size stays, and otherwise the one that puzzles of that size are printed in. */
  private alphabet(): Alphabet {
    const { side } = this.wishes.value;
    if (side === this.board.side.value) return this.board.alphabet.value;
    return side < 10 ? "1-9" : "A-P";
  }
}
