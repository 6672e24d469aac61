import { type Signal, signal } from "@preact/signals";
import { Game } from "../../engine/wasm";
import type { Board } from "../../game/board";
import type { Games } from "../../game/games";
import type { KeptGame } from "../../game/library/keptGame";
import type { Library } from "../../game/library/library";
import type { Navigation } from "../../game/navigation";
import type { Preferences } from "../../game/preferences";
import type { Scope } from "../../game/scope";
import type { Files } from "../../platform/files";

export interface ShelfNeeds {
  board: Board;
  files: Files;
  games: Games;
  library: Library;
  navigation: Navigation;
  preferences: Preferences;
}

/** The list in My puzzles. No row moves while it is open, and a deleted one can be brought back. */
export class Shelf {
  readonly rows: Signal<KeptGame[]> = signal([]);
  /** The deleted game that was on the board, and the bare puzzle that took its place. */
  private displaced: { kept: KeptGame; standIn: KeptGame } | undefined;

  constructor(
    readonly needs: ShelfNeeds,
    scope: Scope,
  ) {
    scope.effect(() => {
      const listed = new Set(this.rows.peek());
      const added = needs.library.games.value.filter((kept) => !listed.has(kept));
      if (added.length > 0) this.rows.value = [...added, ...listed];
    });
  }

  /** While a name is being typed it may be empty, and then `fallback` stands. */
  rename(kept: KeptGame, typed: string, fallback: string): void {
    this.needs.library.describe(kept, { name: typed.trim() || fallback });
  }

  remove(kept: KeptGame): void {
    const { board, games, library, navigation } = this.needs;
    library.remove(kept);
    if (kept !== board.kept.value) return;
    const standIn = games.create(new Game(board.puzzle.value, board.alphabet.value));
    this.displaced = { kept, standIn };
    navigation.swapGame(standIn);
  }

  bringBack(kept: KeptGame): void {
    const { board, library, navigation } = this.needs;
    library.add(kept);
    if (this.displaced?.kept === kept && this.displaced.standIn === board.kept.value)
      navigation.swapGame(kept);
  }
}
