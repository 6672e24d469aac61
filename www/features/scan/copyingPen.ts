import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Move } from "../../engine/wasm";
import { Pen, type PenNeeds } from "../../game/pen";

/** Copies symbols from a picture, as clues or as the player's entries. */
export class CopyingPen extends Pen {
  /** The player's latest choice of kind, with the selection that it was made for. */
  private readonly choice: Signal<{ isEntry: boolean; cells?: number[] }>;
  /** A symbol keeps the kind of the one that it replaces. */
  readonly writesEntries: ReadonlySignal<boolean> = computed(() => {
    const { board, cursor } = this.needs;
    const { kind } = board.view.value.cells[cursor.cell.value ?? -1] ?? {};
    if (kind === "clue" || kind === "entry") return kind === "entry";
    const { cells, isEntry } = this.choice.value;
    return cells === cursor.cells.value ? isEntry : (this.expectsEntry() ?? isEntry);
  });

  constructor(needs: PenNeeds) {
    super(needs);
    this.choice = signal({ isEntry: needs.board.view.value.entryCount > 0 });
  }

  /** Chooses the kind of what is typed next, and turns the selected symbols into that kind. */
  chooseKind(isEntry: boolean): void {
    const { board, cursor } = this.needs;
    const cells = cursor.cells.value;
    batch(() => {
      this.choice.value = { isEntry, cells };
      for (const cell of cells) {
        const { kind, symbol } = board.view.value.cells[cell] ?? {};
        if (kind === (isEntry ? "clue" : "entry")) board.play(moveToSet(isEntry, [cell], symbol));
      }
    });
  }

  toggleKind(): void {
    this.chooseKind(!this.writesEntries.value);
  }

  /** What the picture suggests for the selected blank, if it does. */
  protected expectsEntry(): boolean | undefined {
    return undefined;
  }

  protected override moveToSet(cells: number[], symbol: number | undefined): Move {
    return moveToSet(this.writesEntries.value, cells, symbol);
  }
}

function moveToSet(isEntry: boolean, cells: number[], symbol: number | undefined): Move {
  return { kind: isEntry ? "setEntries" : "setClues", cells, symbol };
}
