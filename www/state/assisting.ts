import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type Grid, symbolsOf } from "../generated/hexadoku";
import type { Board } from "./board";
import type { Cursor } from "./cursor";
import type { Notices } from "./notices";
import type { Preferences } from "./preferences";
import { counted, listed } from "./wording";

/** Help that comes from knowing the solution, and shows no more of it than was asked for. */
export class Assisting {
  readonly mistakes: ReadonlySignal<number[]> = computed(() =>
    this.solution.value && !this.board.view.value.isComplete
      ? [...this.board.game.mistakes(this.solution.value)]
      : [],
  );
  /** The wrong entries that the latest check found, by cell. */
  private readonly found = signal(new Map<number, number | undefined>());
  readonly knownMistakes: ReadonlySignal<number[]> = computed(() =>
    this.mistakes.value.filter(
      (cell) =>
        this.preferences.get("checksEntries") || this.found.value.get(cell) === this.symbolIn(cell),
    ),
  );
  readonly prizeCells: ReadonlySignal<number[]> = computed(() =>
    this.board.view.value.cells.flatMap(({ isPrize }, cell) => (isPrize ? [cell] : [])),
  );
  readonly showsCode: Signal<boolean> = signal(false);
  readonly code: ReadonlySignal<string | undefined> = computed(() => {
    if (!this.showsCode.value || !this.solution.value) return undefined;
    const [symbols, labels] = [symbolsOf(this.solution.value), this.board.labels.value];
    return this.prizeCells.value.map((cell) => labels[symbols[cell] ?? -1]).join(" ");
  });

  constructor(
    private readonly board: Board,
    private readonly cursor: Cursor,
    private readonly solution: ReadonlySignal<Grid | undefined>,
    private readonly preferences: Preferences,
    private readonly notices: Notices,
  ) {
    const prizeKey = computed(() => this.prizeCells.value.join());
    effect(() => {
      void [board.puzzle.value, prizeKey.value];
      this.showsCode.value = false;
    });
    effect(() => {
      void board.kept.value;
      this.found.value = new Map();
    });
  }

  checkEntries(): void {
    this.found.value = new Map(this.mistakes.value.map((cell) => [cell, this.symbolIn(cell)]));
    this.notices.clear();
    if (this.mistakes.value.length > 0) return;
    const blanks = this.board.view.value.cells.filter(({ kind }) => kind === "blank").length;
    this.notices.show({
      tone: "good",
      headline: "No mistake so far",
      detail: `${counted(blanks, "cell")} to go.`,
    });
  }

  goBack(): void {
    if (!this.solution.value) return;
    this.board.play(this.board.game.wayBack(this.solution.value));
    this.notices.show({
      tone: "good",
      headline: "Back before your first mistake",
      detail: "Every entry is right. Undo returns to where you were.",
    });
  }

  reveal(): void {
    const { board } = this;
    const cell = this.cursor.cell.value;
    const symbol = this.solution.value && symbolsOf(this.solution.value)[cell ?? -1];
    if (cell === undefined || typeof symbol !== "number") {
      this.askForCells("Select the cell to reveal");
      return;
    }
    board.play({
      kind: "enter",
      cells: [cell],
      symbol,
      tidies: this.preferences.get("tidiesMarks"),
    });
    if (!board.isWon.value)
      this.notices.show({
        tone: "plain",
        headline: `${board.cellName(cell)} is ${board.labels.value[symbol]}`,
      });
  }

  togglePrize(): void {
    const cells = this.cursor.cells.value;
    if (cells.length === 0) {
      this.askForCells("Select the prize cells");
      return;
    }
    this.board.play({ kind: "prize", cells });
    const names = this.prizeCells.value.map((cell) => this.board.cellName(cell));
    this.notices.show({
      tone: "plain",
      headline: counted(names.length, "prize cell"),
      detail: listed(names),
    });
  }

  private askForCells(headline: string): void {
    this.notices.show({ tone: "plain", headline, detail: "Then press the button again." });
  }

  private symbolIn(cell: number): number | undefined {
    return this.board.view.value.cells[cell]?.symbol;
  }
}
