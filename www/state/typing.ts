import { batch } from "@preact/signals";
import type { Board } from "./board";
import type { Cursor } from "./cursor";
import type { Pen } from "./pen";

/** Turns characters into symbols, where one symbol may take two digits. */
export class Typing {
  /** What was typed last. It counts only until the cursor or the board is changed otherwise. */
  private last:
    | { key: string; isOpen: boolean; changedBoard: boolean; cell: unknown; view: unknown }
    | undefined;

  constructor(
    private readonly board: Board,
    private readonly cursor: Cursor,
    private readonly pen: Pen,
  ) {}

  accepts(key: string): boolean {
    return /^[ .,0-]$/.test(key) || this.board.labels.value.includes(key.toUpperCase());
  }

  press(character: string): void {
    const { board, cursor, pen } = this;
    const key = character.toUpperCase();
    const labels = board.labels.value;
    const last =
      this.last?.cell === cursor.cell.value && this.last?.view === board.view.value
        ? this.last
        : undefined;
    const completed = last?.isOpen ? labels.indexOf(last.key + key) : -1;
    const isOpen = completed < 0 && labels.some((label) => label !== key && label.startsWith(key));
    // Numbers are naturally typed with something between them, which must not skip a cell.
    const separates =
      /[ ,]/.test(key) &&
      last !== undefined &&
      !/[ ,]/.test(last.key) &&
      labels.some((label) => label.length > 1);
    let changedBoard = false;

    batch(() => {
      if (completed >= 0) {
        // The two digits are one move.
        if (last?.changedBoard) board.retrace("undo");
        pen.type(completed);
        return;
      }
      if (last?.isOpen) pen.runOn();
      if (isOpen) changedBoard = pen.write(labels.indexOf(key));
      else if (labels.includes(key)) pen.type(labels.indexOf(key));
      else if (!separates || !(pen.runsOn.value || pen.isPencil.value)) pen.skip();
    });
    const view = board.view.value;
    this.last = { key, isOpen, changedBoard, cell: cursor.cell.value, view };
  }
}
