import { type Signal, signal } from "@preact/signals";
import { Game, type GameName } from "../../engine/wasm";
import type { Board } from "../../game/board";
import type { Games } from "../../game/games";
import { givenNameOf, nameOf } from "../../game/library/gameName";
import type { KeptGame } from "../../game/library/keptGame";
import type { Library } from "../../game/library/library";
import type { Times } from "../../game/library/times";
import type { Navigation } from "../../game/navigation";
import type { Preferences } from "../../game/preferences";
import type { Scope } from "../../game/scope";
import type { Files } from "../../platform/files";
import { say } from "../../wording";

export interface ShelfNeeds {
  /** Deleted games, which can be brought back for as long as the page is open. */
  bin: Set<KeptGame>;
  board: Board;
  files: Files;
  games: Games;
  library: Library;
  navigation: Navigation;
  preferences: Preferences;
  times: Times;
}

/** The list in My puzzles. No row moves while it is open, and a deleted one can be brought back. */
export class Shelf {
  readonly rows: Signal<KeptGame[]>;

  constructor(
    readonly needs: ShelfNeeds,
    scope: Scope,
  ) {
    this.rows = signal([...new Set([...needs.library.games.value, ...needs.bin])]);
    scope.effect(() => {
      const listed = new Set(this.rows.peek());
      const added = needs.library.games.value.filter((kept) => !listed.has(kept));
      if (added.length > 0) this.rows.value = [...added, ...listed];
    });
  }

  /** The name from before stands while the box is empty, or shows just what it showed. */
  rename(kept: KeptGame, typed: string, before: GameName): void {
    const text = typed.trim();
    const isNew = text !== "" && text !== say(nameOf(before));
    this.needs.library.describe(kept, {
      name: isNew ? text : before,
      givenName: isNew ? givenNameOf(kept.about.peek()) : kept.about.peek().givenName,
    });
  }

  /** If the game is on the board, its bare puzzle takes its place, unsaved. */
  remove(kept: KeptGame): void {
    const { bin, board, games, library, navigation } = this.needs;
    library.remove(kept);
    bin.add(kept);
    if (kept !== board.kept.value) return;
    const bare = games.create(new Game(board.puzzle.value, board.alphabet.value));
    // What was uncertain about the puzzle still is.
    const { doubts, drawings, unappliedRules, unread } = kept.about.value;
    bare.describe({ doubts, drawings, unappliedRules, unread });
    navigation.swapGame(bare);
  }

  bringBack(kept: KeptGame): void {
    const { bin, board, library, navigation } = this.needs;
    library.add(kept);
    bin.delete(kept);
    const wasOnBoard =
      !board.kept.value.isKept() && board.puzzle.value === kept.game.value.puzzle();
    if (wasOnBoard) navigation.swapGame(kept);
  }
}
