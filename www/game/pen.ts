import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { CellView, Move } from "../engine/wasm";
import { COLOURS, symbolsIn } from "../ui/board/looks";
import { detailed, type Status } from "../ui/status";
import { msg, sentences } from "../wording";
import type { Board } from "./board";
import type { Brush } from "./brush";
import type { Cursor } from "./cursor";
import { playDeduction } from "./deduction";
import { type MarkKind, marksOf } from "./marks";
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
  /** The kind of mark whose tool was last on, and whether it still is. */
  private readonly pencil = signal<{ kind: MarkKind; isOn: boolean }>({
    kind: "centre",
    isOn: false,
  });
  /**
   * Where the cursor last advanced by itself, and why. While it is still there, Backspace goes
   * back. Past the grid's end it stays where it was, and writes no clue there.
   */
  private ranOn: { to: number[]; by: "writing" | "skipping"; isPastEnd?: boolean } | undefined;
  readonly writesClues: ReadonlySignal<boolean> = computed(
    () => this.needs.board.writingMode.value === "edit",
  );
  /** The kind of mark that a symbol makes, if it makes one. */
  readonly marking: ReadonlySignal<MarkKind | undefined> = computed(() => {
    const { kind, isOn } = this.pencil.value;
    return isOn && !this.writesClues.value ? kind : undefined;
  });
  readonly isPencil: ReadonlySignal<boolean> = computed(() => this.marking.value !== undefined);
  /** Whether a colour is for marks, and not for cells. Corner marks have none. */
  readonly coloursMarks: ReadonlySignal<boolean> = computed(() => this.marking.value === "centre");
  readonly runsOn: ReadonlySignal<boolean> = computed(
    () => this.needs.preferences.get("runsOn") && this.writesClues.value,
  );
  readonly selected: ReadonlySignal<CellView[]> = computed(() => {
    const { board, cursor } = this.needs;
    return cursor.cells.value.flatMap((cell) => board.view.value.cells[cell] ?? []);
  });
  readonly canUndo: ReadonlySignal<boolean> = computed(() => this.hasUndo());

  constructor(protected readonly needs: PenNeeds) {}

  /** Turns one kind's tool on, and so the other's off. If it is on, it goes back to entries. */
  togglePencil(kind: MarkKind): void {
    this.pencil.value = { kind, isOn: this.marking.value !== kind };
    this.needs.brush.holdColour(undefined);
    this.needs.notices.show(this.toolNotice());
  }

  /** A key of the keypad. With “Symbol first” on, it picks up the symbol, or puts it down. */
  pressSymbol(symbol: number): void {
    const { board, brush, notices, spotlight } = this.needs;
    if (this.writesClues.value || !brush.isSymbolFirst.value) this.type(symbol);
    else if (brush.symbol.value === symbol) brush.holdSymbol(undefined);
    else {
      brush.holdSymbol(symbol);
      spotlight.follow(symbol);
      if (!this.coloursMarks.value) brush.holdColour(undefined);
      notices.show(detailed("plain", "pen-holding", { symbol: board.labelOf(symbol) }));
    }
  }

  /**
   * A long press on a key. In Play it makes a mark: of the kind last used or, while one kind's tool
   * is on, of the other. So a tap that was only slow never writes an entry.
   */
  pressLong(symbol: number): void {
    this.type(symbol, this.heldKind());
  }

  /** A swatch of the palette. It colours the selected cells, unless it must wait for a symbol or a tap. */
  pressColour(colour: number): void {
    const { brush } = this.needs;
    const waits = this.coloursMarks.value || brush.isSymbolFirst.value;
    this.takeColour(waits && brush.colour.value === colour ? undefined : colour);
    if (!waits) this.paint(colour);
  }

  takeColour(colour: number | undefined): void {
    const { brush, notices } = this.needs;
    brush.holdColour(colour);
    if (!colour) return;
    const name = COLOURS[colour - 1] ?? "";
    if (this.coloursMarks.value)
      notices.show(detailed("plain", "pen-colours-marks", { colour: name }));
    else brush.holdSymbol(undefined);
  }

  paint(colour: number): void {
    const { board, cursor, notices } = this.needs;
    if (cursor.cell.value === undefined) notices.show(NO_CELL);
    else board.play({ kind: "colour", cells: cursor.cells.value, colour });
  }

  /** Each selected cell that shows just one centre mark gets it as its entry. Tells whether any did. */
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

  type(symbol: number, kind?: MarkKind): void {
    batch(() => {
      this.write(symbol, kind);
      this.runOn();
    });
  }

  /** In Play, a `kind` makes that mark, whichever tool is on. Tells whether it changed the board. */
  write(symbol: number, kind?: MarkKind): boolean {
    const { board, brush, cursor, preferences, spotlight } = this.needs;
    if (this.writesClues.value) return this.hasRoom() && this.setClues(symbol);
    const cells = cursor.cells.value;
    if (cells.length === 0 || (spotlight.isOn.value && this.isOnClues())) {
      spotlight.shineOn(symbol);
      return false;
    }
    if (!this.canWrite()) return false;
    const colour = !kind && this.coloursMarks.value && brush.colour.value;
    if (colour) return this.colourMark(cells, symbol, colour);
    const mark = kind ?? this.marking.value;
    if (mark) return board.play({ kind: mark === "centre" ? "mark" : "cornerMark", cells, symbol });
    spotlight.follow(symbol);
    return board.play({ kind: "enter", cells, symbol, tidies: preferences.get("tidiesMarks") });
  }

  /** Keeps a key that is not in the alphabet in the selected cells. */
  writeStray(key: string): void {
    if (this.hasRoom() && this.canWrite())
      this.needs.strays.add(this.needs.cursor.cells.value, key);
  }

  /** In Play it takes entries, or else the kind of mark last used, or the other kind, or colours. */
  erase(): void {
    const { board, cursor } = this.needs;
    const cells = cursor.cells.value;
    if (this.writesClues.value) {
      this.setClues(undefined);
      return;
    }
    const kind = this.erasesCorners() ? "cornerMark" : "erase";
    const hasErased = !this.isOnClues() && board.play({ kind, cells });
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
    const hasMoved = !this.isPastEnd();
    if (!by || (by === "skipping" && hasMoved && board.symbolIn(cursor.here()) !== undefined)) {
      this.erase();
      return;
    }
    if (hasMoved) cursor.select(cursor.here() - 1);
    if (by === "writing") this.erase();
    this.ranOn = { to: cursor.cells.value, by: "writing" };
  }

  undo(): void {
    const { board, notices, strays } = this.needs;
    const stray = strays.undoable();
    if (this.isPastEnd()) this.ranOn = undefined;
    if (stray) strays.remove([stray.cell]);
    else if (!board.undo() && board.view.value.movesMade > 0)
      notices.show(detailed("plain", "pen-nothing-to-undo"));
  }

  runOn(): void {
    if (this.runsOn.value) this.moveOn("writing");
  }

  moveOn(by: "writing" | "skipping"): void {
    const { cursor, notices } = this.needs;
    if (this.isPastEnd()) return;
    const from = cursor.cell.value;
    if (from === undefined) {
      notices.show(NO_CELL);
      return;
    }
    cursor.select(from + 1);
    this.ranOn = { to: cursor.cells.value, by, isPastEnd: cursor.here() === from };
  }

  /** Goes to the start of the next row, unless typing has just run on to it. */
  nextRow(): void {
    const { cursor } = this.needs;
    if (this.isPastEnd()) return;
    const side = cursor.side.value;
    const isThere =
      cursor.cell.value === undefined || (this.hasRunOn() && cursor.here() % side === 0);
    if (isThere || cursor.here() < side * (side - 1)) cursor.move(isThere ? 0 : 1, -side);
    else this.ranOn = { to: cursor.cells.value, by: "skipping", isPastEnd: true };
  }

  protected hasUndo(): boolean {
    return this.needs.board.canUndo.value || this.needs.strays.shown.value.length > 0;
  }

  protected moveToSet(cells: number[], symbol: number | undefined): Move {
    return { kind: "setClues", cells, symbol };
  }

  private heldKind(): MarkKind {
    const { kind, isOn } = this.pencil.value;
    if (!isOn) return kind;
    return kind === "centre" ? "corner" : "centre";
  }

  private toolNotice(): Status {
    const notice = detailed("plain", `pen-writes-${this.marking.value ?? "entries"}`);
    const hold = msg("pen-hold-a-key", { kind: this.heldKind() });
    return { ...notice, detail: sentences(notice.detail, hold) };
  }

  private erasesCorners(): boolean {
    const cells = this.selected.value;
    if (cells.some(({ kind }) => kind === "entry" || kind === "solved")) return false;
    const have = (kind: MarkKind): boolean => cells.some((cell) => marksOf(cell, kind) !== 0);
    return have("corner") && (this.pencil.value.kind === "corner" || !have("centre"));
  }

  private colourMark(cells: number[], symbol: number, colour: number): boolean {
    const { board, notices } = this.needs;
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

  private isPastEnd(): boolean {
    return this.hasRunOn() && this.ranOn?.isPastEnd === true;
  }

  /** Whether there is a cell for the next clue. If not, a notice says so. */
  private hasRoom(): boolean {
    if (this.isPastEnd()) this.needs.notices.show(detailed("plain", "pen-past-the-end"));
    return !this.isPastEnd();
  }

  private isOnClues(): boolean {
    return this.selected.value.every(({ kind }) => kind === "clue");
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
