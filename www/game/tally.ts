import { effect, type Signal, untracked } from "@preact/signals";
import { allTechniques, type Tally as Counts, type Game, type GameView } from "../engine/wasm";
import type { Board } from "./board";
import type { Checking } from "./checking";
import type { Drafts } from "./drafts";
import type { Library } from "./library/library";

interface Needs {
  board: Board;
  checking: Checking;
  drafts: Drafts;
  library: Library;
}

/** The board as it was when its mistakes were last counted. */
interface Counted {
  game: Game;
  view: GameView;
  /** The wrong entries that have been counted, and those of them that the last move made. */
  all: Set<string>;
  latest: string[];
}

/** Counts a game's hints and wrong entries, for its finish to tell. */
export class Tally {
  /** The game and the symbols on its board at the last hint. */
  private readonly hinted: Signal<string | undefined>;
  private counted: Counted | undefined;

  constructor(private readonly needs: Needs) {
    const { board, checking, drafts } = needs;
    this.hinted = drafts.named("hinted");
    effect(() => {
      const [view, solution] = [board.view.value, checking.solution.value];
      untracked(() => {
        const { game } = board;
        // What another tab or device has entered was counted there.
        if (this.counted?.game !== game || this.counted.view.puzzle !== view.puzzle)
          this.counted = { game, view, all: new Set(), latest: [] };
        else if (solution && view !== this.counted.view)
          this.countMistakes(this.counted, [...game.mistakes(solution)]);
      });
    });
  }

  /** All the help that leads to one entry is one hint. `techniques` are named as in a step. */
  countHint(techniques: string[] = []): void {
    const { board } = this.needs;
    const place = `${board.kept.peek().id} ${board.view.peek().shown}`;
    const isNew = place !== this.hinted.peek();
    this.hinted.value = place;
    this.change(({ hints, stuckOn }) => ({
      hints: hints + Number(isNew),
      stuckOn: allTechniques().findLast(({ name }) => name === stuckOn || techniques.includes(name))
        ?.name,
    }));
  }

  private countMistakes(counted: Counted, cells: number[]): void {
    const [before, view] = [counted.view, this.needs.board.view.value];
    // A second digit replaces the move that the first one made.
    const retracted = view.movesMade === before.movesMade && view.shown !== before.shown;
    const mended = retracted ? counted.latest : [];
    for (const entry of mended) counted.all.delete(entry);
    const made = cells.flatMap((cell) => {
      const { kind, symbol } = view.cells[cell] ?? {};
      const isNew = view.movesMade >= before.movesMade && symbol !== before.cells[cell]?.symbol;
      const entry = `${cell} ${symbol}`;
      return kind === "entry" && isNew && !counted.all.has(entry) ? [entry] : [];
    });
    for (const entry of made) counted.all.add(entry);
    Object.assign(counted, { view, latest: made });
    const more = made.length - mended.length;
    if (more !== 0) this.change(({ mistakes }) => ({ mistakes: mistakes + more }));
  }

  /** A game that was begun before counts were kept has none, for they would be too low. */
  private change(changes: (counts: Counts) => Partial<Counts>): void {
    const { board, library } = this.needs;
    const kept = board.kept.peek();
    const { tally } = kept.about.peek();
    if (tally) library.describe(kept, { tally: { ...tally, ...changes(tally) } });
  }
}
