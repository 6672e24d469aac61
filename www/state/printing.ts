import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type Alphabet, Game, type GameView, type Grid } from "../generated/hexadoku";
import type { Board } from "./board";
import type { Made } from "./generating";

export type Subject = "puzzle" | "progress" | "solution";

export interface PrintedGrid {
  title: string;
  view: GameView;
}

export interface Page {
  across: number;
  down: number;
  grids: PrintedGrid[];
}

function paged(grids: PrintedGrid[], across: number, down: number): Page[] {
  const each = across * down;
  return Array.from({ length: Math.ceil(grids.length / each) }, (_, page) => ({
    across,
    down,
    grids: grids.slice(page * each, (page + 1) * each),
  }));
}

function viewOf(
  puzzle: Grid,
  alphabet: Alphabet,
  solution?: Grid,
  prizeCells: number[] = [],
): GameView {
  const game = new Game(puzzle, alphabet);
  game.play({ kind: "prize", cells: prizeCells });
  if (solution) game.play({ kind: "showSolution", solution });
  return game.view();
}

/** What goes on paper. */
export class Printing {
  /** The browser's own Print command prints the board as it stands. */
  readonly subject: Signal<Subject> = signal("progress");
  private sheet: Page[] | undefined;

  constructor(
    private readonly board: Board,
    private readonly solution: ReadonlySignal<Grid | undefined>,
  ) {}

  pages(): Page[] {
    return this.sheet ?? paged([this.grid()], 1, 1);
  }

  /** As many puzzles to a page as leave room to write, and then the solutions, small. */
  printSheet(made: Made[], alphabet: Alphabet): void {
    const puzzles = made.map(({ name, puzzle }) => ({
      title: name,
      view: viewOf(puzzle, alphabet),
    }));
    const solutions = made.map(({ name, puzzle, solution }) => ({
      title: `Solution: ${name}`,
      view: viewOf(puzzle, alphabet, solution),
    }));
    const side = puzzles[0]?.view.side ?? 0;
    const [across, down] = side > 16 ? [1, 1] : side > 9 ? [1, 2] : [2, 3];
    this.sheet = [...paged(puzzles, across, down), ...paged(solutions, 2, 3)];
    print();
  }

  dropSheet(): void {
    this.sheet = undefined;
  }

  grid(): PrintedGrid {
    const [view, subject] = [this.board.view.value, this.subject.value];
    const { name } = this.board.kept.value.about.value;
    if (subject === "progress") return { title: name, view };
    const prizeCells = view.cells.flatMap(({ isPrize }, cell) => (isPrize ? [cell] : []));
    const solution = subject === "solution" ? this.solution.value : undefined;
    return {
      title: solution ? `${name}: the solution` : name,
      view: viewOf(view.puzzle, view.alphabet, solution, prizeCells),
    };
  }
}
