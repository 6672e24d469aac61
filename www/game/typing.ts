import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Alphabet } from "../engine/wasm";
import type { Cancel, Clock } from "../platform/clock";
import { hasWideLabels } from "../ui/board/looks";
import type { Board } from "./board";
import type { Cursor } from "./cursor";
import type { MarkKind } from "./marks";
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

/** A key, with the selection, the board and the tool as it left them. */
interface Typed {
  key: string;
  /** The mark that a modifier asked for. */
  kind?: MarkKind | undefined;
  /** `waiting` is a symbol that a second digit could extend. `refused` had no effect. */
  fate: "done" | "waiting" | "refused";
  changedBoard: boolean;
  cells: unknown;
  view: unknown;
  tool: unknown;
}

/** Turns keys into the pen's strokes, where one symbol may take two digits. */
export class Typing {
  private readonly latest = signal<Typed | undefined>();
  /** The latest key, until something else moves the cursor, or changes the board or the tool. */
  private readonly last = computed(() => {
    const [{ board, cursor, pen }, typed] = [this.needs, this.latest.value];
    const isCurrent = typed?.cells === cursor.cells.value && typed.view === board.view.value;
    return isCurrent && typed.tool === pen.marking.value ? typed : undefined;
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

  /** With a `kind`, a symbol makes that mark, whichever tool is on. */
  press(pressed: string, kind?: MarkKind): void {
    const key = pressed.length === 1 ? pressed.toUpperCase() : pressed;
    this.cancelWait?.();
    batch(() => this.logging(key, () => this.remember(key, { kind, ...this.perform(key, kind) })));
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

  private perform(key: string, kind: MarkKind | undefined): Partial<Typed> {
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
      // A modifier may be let go early, or pressed late. Two different ones are two marks.
      const isSameMark = !kind || !last.kind || kind === last.kind;
      if (completed >= 0 && isSameMark) {
        // The two digits are one move.
        if (last.changedBoard) board.undo();
        pen.type(completed, kind ?? last.kind);
        return {};
      }
      pen.runOn();
    }
    const symbol = labels.indexOf(key);
    if (symbol < 0) return this.performOther(key, last);
    if (labels.some((label) => label !== key && label.startsWith(key)))
      return { fate: "waiting", changedBoard: pen.write(symbol, kind) };
    pen.type(symbol, kind);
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
      const isList = pen.runsOn.value || pen.isPencil.value || last?.kind !== undefined;
      if (!separates || !isList) pen.moveOn("skipping");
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
      this.remember(last.key, { kind: last.kind });
    });
  }

  private remember(key: string, outcome: Partial<Typed>): void {
    const { board, cursor, pen } = this.needs;
    const state = { cells: cursor.cells.value, view: board.view.value, tool: pen.marking.value };
    this.latest.value = { key, fate: "done", changedBoard: false, ...state, ...outcome };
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
