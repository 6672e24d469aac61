import { type Signal, signal } from "@preact/signals";
import type { Alphabet, Grid } from "../../engine/wasm";
import {
  type DrawingNeeds,
  drawBoard,
  drawWith,
  FULL_WIDTH_MILLIMETRES,
  fromFreshGame,
  type Subject,
} from "../../game/drawing";
import type { Made } from "../../game/made";
import type { Scope } from "../../game/scope";
import type { Device } from "../../platform/device";
import { say, t, type Value } from "../../wording";

export interface Page {
  across: number;
  down: number;
  /** As SVG. */
  drawings: string[];
}

/** How many boards go across and down a page, and about how wide each then is. */
type Spread = [across: number, down: number, millimetres: number];

const ONE: Spread = [1, 1, FULL_WIDTH_MILLIMETRES];
const TWO: Spread = [1, 2, 105];
const SIX: Spread = [2, 3, 66];

/** What goes on paper. */
export class Printing {
  /** The browser's own Print command prints the board as it stands. */
  readonly subject: Signal<Subject> = signal("progress");
  private sheet: Page[] | undefined;

  constructor(readonly needs: DrawingNeeds & { device: Device }) {}

  pages(): Page[] {
    return this.sheet ?? [{ across: 1, down: 1, drawings: [this.drawing()] }];
  }

  drawing(): string {
    const [name, subject] = [this.needs.board.name.value, this.subject.value];
    const title = titleOf(name, subject === "solution");
    return drawBoard(this.needs, subject, { title, statesMainRule: true });
  }

  /**
   * As many puzzles to a page as leave room to write, and then the solutions, small. The sheet is
   * what prints until `scope` ends.
   */
  printSheet(made: Made[], alphabet: Alphabet, scope: Scope): void {
    const [first] = made;
    if (!first) return;
    this.sheet = [
      ...paged(made, alphabet, spreadFor(first.puzzle, alphabet), false),
      ...paged(made, alphabet, SIX, true),
    ];
    scope.onEnd(() => {
      this.sheet = undefined;
    });
    this.needs.device.print();
  }
}

function titleOf(name: Value, isSolved: boolean): string {
  return isSolved ? t("print-solution-of", { name }) : say(name);
}

function spreadFor(puzzle: Grid, alphabet: Alphabet): Spread {
  const { side, mix } = fromFreshGame([puzzle, alphabet], (game) => game.view());
  // Sums and figures need larger cells than clues do.
  const [mostForSix, mostForTwo] = mix.isKiller || mix.figures ? [6, 12] : [9, 16];
  return side > mostForTwo ? ONE : side > mostForSix ? TWO : SIX;
}

function paged(made: Made[], alphabet: Alphabet, spread: Spread, areSolved: boolean): Page[] {
  const [across, down, millimetres] = spread;
  const drawings = made.map(({ name, puzzle, solution }) => {
    const title = titleOf(name, areSolved);
    const framing = { title, millimetres, statesMainRule: true, unappliedRules: undefined };
    return fromFreshGame([puzzle, alphabet], (game) =>
      drawWith(game, areSolved ? solution : undefined, framing),
    );
  });
  const each = across * down;
  return Array.from({ length: Math.ceil(drawings.length / each) }, (_, page) => ({
    across,
    down,
    drawings: drawings.slice(page * each, (page + 1) * each),
  }));
}
