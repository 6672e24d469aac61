import { computed, effect, type ReadonlySignal, untracked } from "@preact/signals";
import { type Grid, symbolsOf } from "../../engine/wasm";
import type { Board } from "../../game/board";
import type { KeptGame } from "../../game/library/keptGame";
import type { Library } from "../../game/library/library";
import type { Collection } from "./collection";

interface Row {
  collection: Collection | undefined;
  index: number;
}

/** Keeps the row that is on the board in step with its game's clues and rules. */
export function followGames(
  { board, library }: { board: Board; library: Library },
  current: ReadonlySignal<Row | undefined>,
): void {
  // `current` changes whenever a row is followed, and these two do not.
  const collection = computed(() => current.value?.collection);
  const index = computed(() => current.value?.index);
  let last: { row: Row; kept: KeptGame; grid: Grid } | undefined;
  effect(() => {
    void [collection.value, index.value];
    const kept = board.kept.value;
    const [key, grid] = [kept.key.value, board.puzzle.value];
    untracked(() => {
      // A game that is deleted, or merged with another, gives its row to the one in its place.
      const isReplaced =
        last && !library.has(last.kept) && String(symbolsOf(last.grid)) === String(symbolsOf(grid));
      const row = current.value ?? (isReplaced ? last?.row : undefined);
      row?.collection?.follow(row.index, key, grid);
      last = row?.collection && { row, kept, grid };
    });
  });
}
