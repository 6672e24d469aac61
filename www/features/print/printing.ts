import { type Signal, signal } from "@preact/signals";
import { type Alphabet, Game, type GameView, type Grid } from "../../engine/wasm";
import type { Board } from "../../game/board";
import type { Checking } from "../../game/checking";
import type { Made } from "../../game/made";
import { ruleOf, statementsOf } from "../../game/rules";
import type { Scope } from "../../game/scope";
import type { Device } from "../../platform/device";
import { sentences, shortened } from "../../ui/format";

interface Needs {
  board: Board;
  checking: Checking;
  device: Device;
}

export type Subject = "puzzle" | "progress" | "solution";

export interface PrintedGrid {
  title: string;
  view: GameView;
  /** Stated over a grid that is still to be solved. */
  rules?: string | undefined;
}

export interface Page {
  across: number;
  down: number;
  grids: PrintedGrid[];
}

/** More would crowd the grid off its page. */
const LONGEST_WORDS = 1200;

function printed(title: string, view: GameView, unapplied?: string): PrintedGrid {
  const statements = statementsOf(view).map(({ statement }) => statement);
  const words = unapplied && shortened(unapplied, LONGEST_WORDS);
  const rules = sentences(
    ruleOf(view),
    ...statements,
    words && `These rules of its source are not applied: “${words}”`,
  );
  return { title, view, rules: view.isComplete ? undefined : rules };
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

  constructor(readonly needs: Needs) {}

  pages(): Page[] {
    return this.sheet ?? paged([this.grid()], 1, 1);
  }

  /**
   * As many puzzles to a page as leave room to write, and then the solutions, small. The sheet is
   * what prints until `scope` ends.
   */
  printSheet(made: Made[], alphabet: Alphabet, scope: Scope): void {
    const puzzles = made.map(({ name, puzzle }) => printed(name, viewOf(puzzle, alphabet)));
    const solutions = made.map(({ name, puzzle, solution }) => ({
      title: `Solution: ${name}`,
      view: viewOf(puzzle, alphabet, solution),
    }));
    const { side = 0, mix } = puzzles[0]?.view ?? {};
    // Sums need larger cells than clues do.
    const [mostForSix, mostForTwo] = mix?.isKiller ? [6, 12] : [9, 16];
    const [across, down] = side > mostForTwo ? [1, 1] : side > mostForSix ? [1, 2] : [2, 3];
    this.sheet = [...paged(puzzles, across, down), ...paged(solutions, 2, 3)];
    scope.onEnd(() => {
      this.sheet = undefined;
    });
    this.needs.device.print();
  }

  grid(): PrintedGrid {
    const { board, checking } = this.needs;
    const [view, name, subject] = [board.view.value, board.name.value, this.subject.value];
    const unapplied = board.unappliedRules.value;
    if (subject === "progress") return printed(name, view, unapplied);
    const solution = subject === "solution" ? checking.solution.value : undefined;
    return printed(
      solution ? `${name}: the solution` : name,
      viewOf(view.puzzle, view.alphabet, solution, board.prizeCells.value),
      unapplied,
    );
  }
}
