import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Doubt, GameView } from "../../engine/wasm";
import type { PenNeeds } from "../../game/pen";
import type { Clock } from "../../platform/clock";
import { CopyingPen } from "./copyingPen";
import { type Doubts, subjectOf } from "./doubts";

/** Nobody reads the next cell in less time than this. */
const DOUBLE_TAP_MILLIS = 400;

/** It is not in the game's history, so it has the number of moves before it, for Undo's order. */
interface Confirmation {
  doubts: Doubt[];
  movesMade: number;
  /** Whether the same key made the last of those moves. */
  isWithMove: boolean;
}

/** One key settles a cell that is in doubt, and goes to the next. In any other cell it stays put. */
export class MendingPen extends CopyingPen {
  /** The last key that moved the cursor on, with the selection after it. */
  private last: { stroke: string | undefined; cells: number[]; time: number } | undefined;
  /** What the last symbol did. A stray key also calls `runOn`, but must not settle the cell. */
  private written: { hasMoved: boolean } | undefined;
  private readonly confirmations = signal<Confirmation[]>([]);
  private readonly answer = signal<{ cell: number; view: GameView }>();
  /** The doubt that the player is being asked about. */
  readonly asked: ReadonlySignal<Doubt | undefined> = computed(() =>
    this.doubts.open.value.find(({ cell }) => cell === this.needs.cursor.cell.value),
  );
  /** The doubtful cell that has just been given its entry. */
  readonly answered: ReadonlySignal<number | undefined> = computed(() =>
    this.answer.value?.view === this.needs.board.view.value ? this.answer.value.cell : undefined,
  );

  constructor(
    protected override readonly needs: PenNeeds & { clock: Clock },
    private readonly doubts: Doubts,
  ) {
    super(needs);
  }

  override type(symbol: number): void {
    this.once(this.needs.board.view.value.labels[symbol], () => super.type(symbol));
  }

  override write(symbol: number): boolean {
    this.written = { hasMoved: super.write(symbol) };
    return this.written.hasMoved;
  }

  override writeStray(key: string): void {
    this.written = undefined;
    super.writeStray(key);
  }

  override runOn(): void {
    if (this.written) this.settleSymbols(this.written.hasMoved);
  }

  override erase(): void {
    const { view } = this.needs.board;
    this.once("erase", () => {
      const before = view.value;
      super.erase();
      this.settleSymbols(view.value !== before);
    });
  }

  protected override hasUndo(): boolean {
    return super.hasUndo() || this.confirmations.value.length > 0;
  }

  protected override expectsEntry(): boolean | undefined {
    const asked = this.asked.value;
    return asked && subjectOf(asked) === "symbol" ? asked.guess !== undefined : undefined;
  }

  /** It goes back to the cell that is in doubt again. */
  override undo(): void {
    const { board, cursor } = this.needs;
    const { confirmations, doubts } = this;
    const [last, before] = [confirmations.value.at(-1), doubts.cells.value];
    const answers = doubts.all.value.filter(
      ({ cell, guess }) => guess !== undefined && board.symbolIn(cell) !== undefined,
    );
    if (last && last.movesMade >= board.view.value.movesMade) {
      confirmations.value = confirmations.value.slice(0, -1);
      doubts.setConfirmed(last.doubts, false);
      if (last.isWithMove) super.undo();
    } else super.undo();
    // Even a final answer is asked for again, as the picture still has writing in its cell.
    const lost = answers.filter(({ cell }) => board.symbolIn(cell) === undefined);
    if (lost.length > 0) doubts.add([...new Map(lost.map((each) => [each.cell, each])).values()]);
    const reopened = doubts.cells.value.find((cell) => !before.includes(cell));
    const cell = reopened ?? (this.asked.value && cursor.cell.value);
    if (cell !== undefined) cursor.select(cell);
  }

  /** Skipping leaves the doubt open. */
  override moveOn(by: "writing" | "skipping"): void {
    if (this.doubts.cells.value.length === 0) super.moveOn(by);
    else if (by === "skipping") this.goToNextDoubt();
  }

  /** Enter confirms. */
  override nextRow(): void {
    if (this.doubts.cells.value.length === 0) super.nextRow();
    else if (this.asked.value) this.agree();
    else this.goToNextDoubt();
  }

  /** Takes the point that is asked about to be as it was read. */
  agree(): void {
    const asked = this.asked.value;
    if (asked?.guess !== undefined) super.type(asked.guess);
    else if (asked) this.settle([asked]);
  }

  /** Takes the symbol that is asked about to be as it was read, but of this kind. */
  agreeAs(isEntry: boolean): void {
    const { guess, symbol } = this.asked.value ?? {};
    const read = guess ?? symbol;
    if (read === undefined) return;
    batch(() => {
      this.chooseKind(isEntry);
      super.type(read);
    });
  }

  /** Takes these to be right as they now stand, and goes on to what is left. */
  settle(doubts: Doubt[], isWithMove = false): void {
    const { board, cursor } = this.needs;
    const { confirmations } = this;
    const { movesMade } = board.view.value;
    batch(() => {
      if (doubts.length > 0)
        confirmations.value = [...confirmations.value, { doubts, movesMade, isWithMove }];
      this.doubts.setConfirmed(doubts, true);
      if (this.asked.value) cursor.select(cursor.here());
      else this.goToNextDoubt();
    });
  }

  /** It goes round the board's end. If none is left, no cell is selected. */
  goToNextDoubt(): void {
    const { cursor } = this.needs;
    const cells = this.doubts.cells.value;
    const next = cells.find((cell) => cell > (cursor.cell.value ?? -1)) ?? cells[0];
    if (next === undefined) cursor.clear();
    else cursor.select(next);
  }

  private settleSymbols(isWithMove: boolean): void {
    const { board, cursor } = this.needs;
    const { all, open } = this.doubts;
    const [cell, view] = [cursor.here(), board.view.value];
    const inCells = (doubts: Doubt[], cells: number[]): Doubt[] =>
      doubts.filter((doubt) => cells.includes(doubt.cell) && subjectOf(doubt) === "symbol");
    if (cursor.cell.value === undefined || inCells(all.value, [cell]).length === 0) return;
    if (view.cells[cell]?.kind === "entry") this.answer.value = { cell, view };
    this.settle(inCells(open.value, cursor.cells.value), isWithMove);
  }

  /** The second half of a double tap would otherwise land in the next cell, and settle it unseen. */
  once(stroke: string | undefined, action: () => void): void {
    const { clock, cursor } = this.needs;
    const [last, before, time] = [this.last, cursor.cells.value, clock.now()];
    const isRepeat = last?.cells === before && last.stroke === stroke;
    if (isRepeat && time - last.time < DOUBLE_TAP_MILLIS) return;
    action();
    const cells = cursor.cells.value;
    this.last = cells === before ? undefined : { stroke, cells, time };
  }
}
