import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Alphabet } from "../engine/wasm";
import type { Cancel, Clock } from "../platform/clock";
import { hasWideLabels } from "../ui/board/looks";
import type { Board } from "./board";
import type { Cursor } from "./cursor";
import type { Pen } from "./pen";
import type { Strays } from "./strays";

/** How long a first digit waits for a second. */
const SECOND_DIGIT_MILLIS = 1500;
const SEPARATORS = [" ", ","];
const BLANKS = [...SEPARATORS, ".", "-"];
const EDITING_KEYS = ["Enter", "Delete", "Backspace"];

interface Needs {
  board: Board;
  clock: Clock;
  cursor: Cursor;
  pen: Pen;
  strays: Strays;
}

/** A key, with the selection and the board as it left them. */
interface Typed {
  key: string;
  /** `waiting` is a symbol that a second digit could extend. `refused` had no effect. */
  fate: "done" | "waiting" | "refused";
  changedBoard: boolean;
  cells: unknown;
  view: unknown;
}

/** Turns keys into the pen's strokes, where one symbol may take two digits. */
export class Typing {
  private readonly latest = signal<Typed | undefined>();
  /** The latest key, until something else moves the cursor or changes the board. */
  private readonly last = computed(() => {
    const [{ board, cursor }, typed] = [this.needs, this.latest.value];
    const isCurrent = typed?.cells === cursor.cells.value && typed.view === board.view.value;
    return isCurrent ? typed : undefined;
  });
  /** The last key, if it is no symbol and could not be kept as a stray. */
  readonly refusedKey: ReadonlySignal<string | undefined> = computed(() =>
    this.last.value?.fate === "refused" ? this.last.value.key : undefined,
  );
  private cancelWait: Cancel | undefined;
  /** The keys since the grid was empty, each with its cell if it did not follow on from the last. */
  private log: [key: string, cell: number | undefined][] = [];
  /** The strays as the log's keys left them. */
  private logged: unknown;

  constructor(private readonly needs: Needs) {}

  accepts(key: string): boolean {
    return key.length === 1 || EDITING_KEYS.includes(key);
  }

  press(pressed: string): void {
    const key = pressed.length === 1 ? pressed.toUpperCase() : pressed;
    this.cancelWait?.();
    batch(() => this.logging(key, () => this.remember(key, this.perform(key))));
    if (this.last.value?.fate === "waiting")
      this.cancelWait = this.needs.clock.after(SECOND_DIGIT_MILLIS, () => this.stopWaiting());
  }

  /** Whether the log has every key that made the strays. */
  canReplay(): boolean {
    const { board, strays } = this.needs;
    return this.logged === strays.all.value && board.view.value.clueCount === 0;
  }

  /** Types the same keys again, in an alphabet where two of them may be one symbol. */
  replay(alphabet: Alphabet): void {
    const { board, cursor, strays } = this.needs;
    const keys = this.log;
    batch(() => {
      strays.clear();
      board.setAlphabet(alphabet);
      for (const [key, cell] of keys) {
        if (cell !== undefined) cursor.select(cell);
        this.press(key);
      }
    });
  }

  private perform(key: string): Partial<Typed> {
    const { board, pen } = this.needs;
    const { labels } = board.view.value;
    const last = this.last.value;
    if (EDITING_KEYS.includes(key)) {
      if (key === "Enter") pen.nextRow();
      else if (key === "Delete") pen.erase();
      else pen.backspace();
      return {};
    }
    if (last?.fate === "waiting") {
      const completed = labels.indexOf(last.key + key);
      if (completed >= 0) {
        // The two digits are one move.
        if (last.changedBoard) board.undo();
        pen.type(completed);
        return {};
      }
      pen.runOn();
    }
    const symbol = labels.indexOf(key);
    if (symbol < 0) return this.performOther(key, last);
    if (labels.some((label) => label !== key && label.startsWith(key)))
      return { fate: "waiting", changedBoard: pen.write(symbol) };
    pen.type(symbol);
    return {};
  }

  private performOther(key: string, last: Typed | undefined): Partial<Typed> {
    const { board, pen } = this.needs;
    if (BLANKS.includes(key)) {
      // Numbers are naturally typed with something between them, which must not skip a cell.
      const separates =
        SEPARATORS.includes(key) &&
        last !== undefined &&
        ![...SEPARATORS, ...EDITING_KEYS].includes(last.key) &&
        hasWideLabels(board.view.value.labels);
      if (!separates || !(pen.runsOn.value || pen.isPencil.value)) pen.moveOn("skipping");
      return {};
    }
    if (!pen.writesClues.value || !/[\p{L}\d]/u.test(key)) return { fate: "refused" };
    pen.writeStray(key);
    if (key === "0") pen.moveOn("writing");
    else pen.runOn();
    return {};
  }

  private stopWaiting(): void {
    const last = this.last.value;
    if (!last) return;
    batch(() => {
      this.needs.pen.runOn();
      this.remember(last.key, {});
    });
  }

  private remember(key: string, outcome: Partial<Typed>): void {
    const { board, cursor } = this.needs;
    const [cells, view] = [cursor.cells.value, board.view.value];
    this.latest.value = { key, fate: "done", changedBoard: false, cells, view, ...outcome };
  }

  private logging(key: string, action: () => void): void {
    const { cursor, strays } = this.needs;
    const isFirst = strays.all.value.length === 0;
    const isWhole = isFirst || this.canReplay();
    if (isFirst) this.log = [];
    if (isWhole) this.log.push([key, isFirst || !this.last.value ? cursor.cell.value : undefined]);
    action();
    this.logged = isWhole ? strays.all.value : undefined;
  }
}
