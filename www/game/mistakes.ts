import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Grid } from "../engine/wasm";
import type { Status } from "../ui/status";
import { abridged, type CellName, type Message, msg } from "../wording";
import type { Board } from "./board";
import type { Checking } from "./checking";
import type { Preferences } from "./preferences";

export function wrongEntries(cells: CellName[]): Status {
  return mistakesIn(cells, msg("mistakes-entries", { count: cells.length }));
}

/** Given the cells from whose marks the true symbol is missing. */
export function struckMarks(cells: CellName[]): Status {
  return mistakesIn(cells, msg("mistakes-marks", { count: cells.length }));
}

function mistakesIn(cells: CellName[], headline: Message): Status {
  return { tone: "bad", headline, detail: msg("mistakes-where", { cells: abridged(cells) }) };
}

/** The mistakes that one look found, each with its cell's symbol at the time. */
interface Found {
  game: unknown;
  puzzle: Grid;
  solution: Grid;
  symbols: Map<number, number>;
}

const BLANK = -1;

/** The wrong entries and wrongly struck marks that the player has asked to know of. */
export class Mistakes {
  private readonly found = signal<Found | undefined>();
  private readonly solution = computed(
    () => this.checking.solution.value ?? this.stillFound()?.solution,
  );
  readonly known: ReadonlySignal<number[]> = computed(() =>
    this.against(this.solution.value).filter(
      (cell) =>
        this.preferences.get("checksEntries") ||
        this.stillFound()?.symbols.get(cell) === this.contentOf(cell),
    ),
  );
  /** The known cells that are blank, and have their true symbol ruled out. */
  readonly struck: ReadonlySignal<number[]> = computed(() =>
    this.known.value.filter((cell) => this.contentOf(cell) === BLANK),
  );

  constructor(
    private readonly board: Board,
    private readonly checking: Checking,
    private readonly preferences: Preferences,
  ) {}

  /** Makes the present mistakes known, and none that are made later. */
  find(solution: Grid): void {
    const { board } = this;
    const symbols = new Map(this.against(solution).map((cell) => [cell, this.contentOf(cell)]));
    this.found.value = { game: board.kept.value, puzzle: board.puzzle.value, solution, symbols };
  }

  goBack(): void {
    const { board, solution } = this;
    if (solution.value) board.play(board.game.wayBack(solution.value));
  }

  /** Gives those cells all their candidates again, which leaves the true one a secret. */
  unstrike(): void {
    const { board, solution } = this;
    if (!solution.value) return;
    board.play(board.game.wayToUnstrike(solution.value));
    // Forget these mistakes. Otherwise removing the marks again would reveal at once which is true.
    this.find(solution.value);
  }

  private contentOf(cell: number): number {
    return this.board.symbolIn(cell) ?? BLANK;
  }

  private stillFound(): Found | undefined {
    const { board } = this;
    const found = this.found.value;
    return found?.game === board.kept.value && found.puzzle === board.puzzle.value
      ? found
      : undefined;
  }

  private against(solution: Grid | undefined): number[] {
    const { board } = this;
    return solution && !board.view.value.isComplete ? [...board.game.mistakes(solution)] : [];
  }
}
