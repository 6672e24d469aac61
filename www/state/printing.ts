import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type Alphabet, Game, type GameView, type Grid } from "../generated/core/core";
import type { Board } from "./board";

export type Subject = "puzzle" | "progress" | "solution";

export interface PrintedGrid {
  title: string;
  view: GameView;
}

export function viewOf(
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

  constructor(
    private readonly board: Board,
    private readonly solution: ReadonlySignal<Grid | undefined>,
  ) {}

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
