import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Board } from "./board";
import type { Cursor } from "./cursor";
import type { Notices } from "./notices";
import type { Preferences } from "./preferences";
import type { Spotlight } from "./spotlight";

/** Writing in the selected cells: clues in Edit, and entries or pencil marks in Play. */
export class Pen {
  private readonly likesPencil = signal(false);
  /** The selection that typing has run on to. While it stands, Backspace means the cell before. */
  private ranOnTo: number[] | undefined;
  readonly isPencil: ReadonlySignal<boolean> = computed(
    () => this.likesPencil.value && this.board.mode.value === "play",
  );
  readonly runsOn: ReadonlySignal<boolean> = computed(
    () => this.preferences.get("runsOn") && this.board.mode.value === "edit",
  );

  constructor(
    private readonly board: Board,
    private readonly cursor: Cursor,
    private readonly spotlight: Spotlight,
    private readonly preferences: Preferences,
    private readonly notices: Notices,
  ) {}

  togglePencil(): void {
    if (this.board.mode.value !== "play") return;
    this.likesPencil.value = !this.likesPencil.value;
    this.notices.show({
      tone: "plain",
      headline: this.isPencil.value ? "Pencil marks" : "Entries",
      detail: this.isPencil.value
        ? "Each symbol now adds or removes its mark."
        : "Each symbol now fills the cell.",
    });
  }

  type(symbol: number): void {
    batch(() => {
      this.write(symbol);
      this.runOn();
    });
  }

  /** Tells whether it changed the board. */
  write(symbol: number): boolean {
    const { board, spotlight } = this;
    if (board.mode.value === "edit")
      return board.play({ kind: "setClues", cells: this.targets(), symbol });
    const cells = this.cursor.cells.value;
    if (cells.length === 0 || (spotlight.isOn.value && this.isOnClues())) {
      spotlight.shineOn(symbol);
      return false;
    }
    if (this.refusesClues()) return false;
    if (this.isPencil.value) return board.play({ kind: "mark", cells, symbol });
    spotlight.follow(symbol);
    return board.play({
      kind: "enter",
      cells,
      symbol,
      tidies: this.preferences.get("tidiesMarks"),
    });
  }

  erase(): void {
    const cells = this.targets();
    if (this.board.mode.value === "edit") this.board.play({ kind: "setClues", cells });
    else if (!this.refusesClues()) this.board.play({ kind: "erase", cells });
  }

  backspace(): void {
    const stepsBack = this.hasRunOn() && this.runsOn.value;
    if (stepsBack) this.cursor.select(this.cursor.here() - 1);
    this.erase();
    if (stepsBack) this.ranOnTo = this.cursor.cells.value;
  }

  runOn(): void {
    if (this.runsOn.value) this.skip();
  }

  skip(): void {
    const from = this.cursor.here();
    this.cursor.select(from + 1);
    if (this.cursor.here() !== from) this.ranOnTo = this.cursor.cells.value;
  }

  /** Goes to the start of the next row, unless typing has just run on to it. */
  nextRow(): void {
    const side = this.board.side.value;
    const wrapped = this.hasRunOn() && this.cursor.here() % side === 0;
    this.cursor.move(wrapped ? 0 : 1, -side);
  }

  private hasRunOn(): boolean {
    return this.ranOnTo === this.cursor.cells.value;
  }

  private targets(): number[] {
    if (this.cursor.cell.value === undefined) this.cursor.select(0);
    this.ranOnTo = undefined;
    return this.cursor.cells.value;
  }

  private isOnClues(): boolean {
    return this.cursor.cells.value.every(
      (cell) => this.board.view.value.cells[cell]?.kind === "clue",
    );
  }

  private refusesClues(): boolean {
    if (!this.isOnClues()) return false;
    this.board.isWatched.value = false;
    this.notices.show({
      tone: "plain",
      headline: "That is a clue",
      detail: "Clues are locked in Play. Choose Edit to change them.",
    });
    return true;
  }
}
