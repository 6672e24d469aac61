import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Move } from "../engine/wasm";
import { COLOURS, symbolsIn } from "../ui/board/looks";
import { detailed } from "../ui/status";
import type { Board } from "./board";
import type { Brush } from "./brush";
import type { Cursor } from "./cursor";
import { playDeduction } from "./deduction";
import type { Notices } from "./notices";
import type { Preferences } from "./preferences";
import type { Spotlight } from "./spotlight";
import type { Strays } from "./strays";

const NO_CELL = detailed("plain", "pen-no-cell");

export interface PenNeeds {
  board: Board;
  brush: Brush;
  cursor: Cursor;
  hasEdit: boolean;
  notices: Notices;
  preferences: Preferences;
  spotlight: Spotlight;
  strays: Strays;
}

/** Writing in the selected cells: clues in Edit, and entries or pencil marks in Play. */
export class Pen {
  private readonly likesPencil = signal(false);
  /**
   * Where the cursor last advanced by itself, and why. While it is still there, Backspace goes
   * back.
   */
  private ranOn: { to: number[]; by: "writing" | "skipping" } | undefined;
  readonly writesClues: ReadonlySignal<boolean> = computed(
    () => this.needs.board.writingMode.value === "edit",
  );
  readonly isPencil: ReadonlySignal<boolean> = computed(
    () => this.likesPencil.value && !this.writesClues.value,
  );
  readonly runsOn: ReadonlySignal<boolean> = computed(
    () => this.needs.preferences.get("runsOn") && this.writesClues.value,
  );
  readonly canUndo: ReadonlySignal<boolean> = computed(() => this.hasUndo());

  constructor(protected readonly needs: PenNeeds) {}

  togglePencil(): void {
    this.likesPencil.value = !this.likesPencil.value;
    this.needs.brush.holdColour(undefined);
    this.needs.notices.show(
      detailed("plain", this.isPencil.value ? "pen-writes-marks" : "pen-writes-entries"),
    );
  }

  /** A key of the keypad. With “Symbol first” on, it picks up the symbol, or puts it down. */
  pressSymbol(symbol: number): void {
    const { board, brush, notices, spotlight } = this.needs;
    if (this.writesClues.value || !brush.isSymbolFirst.value) this.type(symbol);
    else if (brush.symbol.value === symbol) brush.holdSymbol(undefined);
    else {
      brush.holdSymbol(symbol);
      spotlight.follow(symbol);
      if (!this.isPencil.value) brush.holdColour(undefined);
      notices.show(detailed("plain", "pen-holding", { symbol: board.labelOf(symbol) }));
    }
  }

  /** A swatch of the palette. It colours the selected cells, unless it must wait for a symbol or a tap. */
  pressColour(colour: number): void {
    const { brush } = this.needs;
    const waits = this.isPencil.value || brush.isSymbolFirst.value;
    this.takeColour(waits && brush.colour.value === colour ? undefined : colour);
    if (!waits) this.paint(colour);
  }

  takeColour(colour: number | undefined): void {
    const { brush, notices } = this.needs;
    brush.holdColour(colour);
    if (!colour) return;
    const name = COLOURS[colour - 1] ?? "";
    if (this.isPencil.value) notices.show(detailed("plain", "pen-colours-marks", { colour: name }));
    else brush.holdSymbol(undefined);
  }

  paint(colour: number): void {
    const { board, cursor, notices } = this.needs;
    if (cursor.cell.value === undefined) notices.show(NO_CELL);
    else board.play({ kind: "colour", cells: cursor.cells.value, colour });
  }

  /** Each selected cell that shows just one mark gets it as its entry. Tells whether any did. */
  fillLoneMarks(): boolean {
    const { board, cursor } = this.needs;
    const place = cursor.cells.value.flatMap((cell): [number, number][] => {
      const [lone, other] = symbolsIn(board.view.value.cells[cell]?.marks ?? 0);
      return lone === undefined || other !== undefined ? [] : [[cell, lone]];
    });
    return place.length > 0 && playDeduction(this.needs, place, []);
  }

  fillLoneMarksOrSayWhy(): void {
    if (!this.fillLoneMarks()) this.needs.notices.show(detailed("plain", "pen-no-lone-mark"));
  }

  type(symbol: number): void {
    batch(() => {
      this.write(symbol);
      this.runOn();
    });
  }

  /** Tells whether it changed the board. */
  write(symbol: number): boolean {
    const { board, cursor, preferences, spotlight } = this.needs;
    if (this.writesClues.value) return this.setClues(symbol);
    const cells = cursor.cells.value;
    if (cells.length === 0 || (spotlight.isOn.value && this.isOnClues())) {
      spotlight.shineOn(symbol);
      return false;
    }
    if (!this.canWrite()) return false;
    if (this.isPencil.value) return this.mark(cells, symbol);
    spotlight.follow(symbol);
    return board.play({ kind: "enter", cells, symbol, tidies: preferences.get("tidiesMarks") });
  }

  /** Keeps a key that is not in the alphabet in the selected cells. */
  writeStray(key: string): void {
    if (this.canWrite()) this.needs.strays.add(this.needs.cursor.cells.value, key);
  }

  /** In Play it takes entries, or else marks, or else colours. */
  erase(): void {
    const { board, cursor } = this.needs;
    const cells = cursor.cells.value;
    if (this.writesClues.value) {
      this.setClues(undefined);
      return;
    }
    const hasErased = !this.isOnClues() && board.play({ kind: "erase", cells });
    // Nothing was erased. `canWrite` is called for its notice, which may say why.
    if (!hasErased && !board.play({ kind: "colour", cells, colour: 0 })) this.canWrite();
  }

  /**
   * Just after the cursor has advanced, it goes back a cell and erases what was typed there. After
   * a skip it only goes back, unless the skip landed on a clue, which it erases. Otherwise it is
   * `erase`.
   */
  backspace(): void {
    const { board, cursor } = this.needs;
    const by = this.hasRunOn() && this.runsOn.value ? this.ranOn?.by : undefined;
    if (!by || (by === "skipping" && board.symbolIn(cursor.here()) !== undefined)) {
      this.erase();
      return;
    }
    cursor.select(cursor.here() - 1);
    if (by === "writing") this.erase();
    this.ranOn = { to: cursor.cells.value, by: "writing" };
  }

  undo(): void {
    const { board, notices, strays } = this.needs;
    const stray = strays.undoable();
    if (stray) strays.remove([stray.cell]);
    else if (!board.undo() && board.view.value.movesMade > 0)
      notices.show(detailed("plain", "pen-nothing-to-undo"));
  }

  runOn(): void {
    if (this.runsOn.value) this.moveOn("writing");
  }

  moveOn(by: "writing" | "skipping"): void {
    const { cursor, notices } = this.needs;
    const from = cursor.cell.value;
    if (from === undefined) {
      notices.show(NO_CELL);
      return;
    }
    cursor.select(from + 1);
    if (cursor.here() !== from) this.ranOn = { to: cursor.cells.value, by };
  }

  /** Goes to the start of the next row, unless typing has just run on to it. */
  nextRow(): void {
    const { cursor } = this.needs;
    const side = cursor.side.value;
    const isThere =
      cursor.cell.value === undefined || (this.hasRunOn() && cursor.here() % side === 0);
    cursor.move(isThere ? 0 : 1, -side);
  }

  protected hasUndo(): boolean {
    return this.needs.board.canUndo.value || this.needs.strays.shown.value.length > 0;
  }

  protected moveToSet(cells: number[], symbol: number | undefined): Move {
    return { kind: "setClues", cells, symbol };
  }

  private mark(cells: number[], symbol: number): boolean {
    const { board, brush, notices } = this.needs;
    const colour = brush.colour.value;
    if (!colour) return board.play({ kind: "mark", cells, symbol });
    if (board.play({ kind: "colour", cells, symbol, colour })) return true;
    notices.show(detailed("plain", "pen-no-mark-to-colour", { symbol: board.labelOf(symbol) }));
    return false;
  }

  private setClues(symbol: number | undefined): boolean {
    const { board, cursor, strays } = this.needs;
    if (!this.canWrite()) return false;
    const cells = cursor.cells.value;
    this.ranOn = undefined;
    strays.remove(cells);
    return board.play(this.moveToSet(cells, symbol));
  }

  private hasRunOn(): boolean {
    return this.ranOn?.to === this.needs.cursor.cells.value;
  }

  private isOnClues(): boolean {
    const { board, cursor } = this.needs;
    return cursor.cells.value.every((cell) => board.view.value.cells[cell]?.kind === "clue");
  }

  /** If it cannot, a notice says why. */
  private canWrite(): boolean {
    const { cursor, hasEdit, notices } = this.needs;
    const onClue = detailed("plain", hasEdit ? "pen-on-clue" : "pen-on-fixed-clue");
    const isLocked = !this.writesClues.value && this.isOnClues();
    const refusal = cursor.cell.value === undefined ? NO_CELL : isLocked && onClue;
    if (refusal) notices.show(refusal);
    return !refusal;
  }
}
