import { batch } from "@preact/signals";
import type { Board } from "./board";
import type { Cursor } from "./cursor";

/** Turns characters into symbols, where one symbol may take two digits. */
export class Typing {
  /** What was typed last. It counts only until the cursor or the board is changed otherwise. */
  private last:
    | { key: string; isOpen: boolean; changedBoard: boolean; cell: unknown; view: unknown }
    | undefined;

  constructor(
    private readonly board: Board,
    private readonly cursor: Cursor,
  ) {}

  accepts(key: string): boolean {
    return /^[ .,0-]$/.test(key) || this.board.labels.value.includes(key.toUpperCase());
  }

  press(character: string): void {
    const { board, cursor } = this;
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
    const before = board.view.value.shown;

    batch(() => {
      if (completed >= 0) {
        // The two digits are one move.
        if (last?.changedBoard) board.undo();
        cursor.type(completed);
        return;
      }
      if (last?.isOpen) cursor.runOn();
      if (isOpen) cursor.write(labels.indexOf(key));
      else if (labels.includes(key)) cursor.type(labels.indexOf(key));
      else if (!separates || !cursor.runsOn.value) cursor.skip();
    });
    const view = board.view.value;
    this.last = { key, isOpen, changedBoard: view.shown !== before, cell: cursor.cell.value, view };
  }
}
