import { computed, effect, untracked } from "@preact/signals";
import { type ReadPuzzle, readLink } from "../../engine/wasm";
import type { Board } from "../../game/board";
import type { Games } from "../../game/games";
import type { Library } from "../../game/library/library";
import type { Navigation } from "../../game/navigation";
import type { Address } from "../../platform/address";
import type { Cancel, Clock } from "../../platform/clock";
import type { Opening } from "./opening";
import { refused } from "./refused";
import { isWatchLink } from "./watchLink";

/** Browsers refuse a burst of address changes, which fast typing would make. */
const ADDRESS_DELAY_MILLIS = 200;

interface Needs {
  address: Address;
  board: Board;
  clock: Clock;
  games: Games;
  library: Library;
  navigation: Navigation;
  opening: Opening;
}

/**
 * Opens what the page's address names, and updates the address as the puzzle or Watch changes. The
 * history entry holds the game's key, so that a reload finds that game among others with the same
 * clues.
 */
export class Link {
  private readonly fragment = computed(
    () => this.needs.navigation.link() ?? this.needs.board.game.link(false),
  );
  private cancelWrite: Cancel | undefined;

  constructor(private readonly needs: Needs) {
    const { address, board, clock } = needs;
    this.follow();
    address.onChange(() => {
      // At another address, an open dialog would be about another game.
      needs.navigation.closeDialog();
      this.follow();
    });

    let [writtenKey, written] = [board.kept.value.key.value, this.fragment.value];
    effect(() => {
      const [key, fragment] = [board.kept.value.key.value, this.fragment.value];
      this.cancelWrite?.();
      // A change of game, or to or from Watch, is written at once, so that an immediate reload sees
      // it.
      const changesScreen = isWatchLink(fragment) !== isWatchLink(written);
      if (key !== writtenKey || changesScreen) untracked(() => this.remember());
      else if (fragment !== written)
        this.cancelWrite = clock.after(ADDRESS_DELAY_MILLIS, () => this.remember());
      [writtenKey, written] = [key, fragment];
    });
  }

  private remember(fragment = this.fragment.value): void {
    this.needs.address.replace(fragment, this.needs.board.kept.value.key.value);
  }

  private follow(): void {
    const { address, games, library, navigation, opening } = this.needs;
    this.cancelWrite?.();
    const remembered = library.withKey(address.gameKey());
    if (remembered) games.open(remembered);
    const isWatched = isWatchLink(address.fragment());
    if (isWatched) navigation.go({ to: "watch", input: { link: address.fragment() } });
    if (remembered || isWatched) return;
    const link = readLink(address.fragment());
    if (link.kind === "none") {
      library.reuseKey(this.needs.board.kept.value, address.gameKey());
      this.remember(address.fragment());
    } else if (link.kind === "read") this.open(link);
    else if (link.text === undefined) opening.tell(refused("link", link.refusal.message));
    else {
      const source = { text: link.text, origin: "link", alphabet: link.alphabet } as const;
      navigation.go({ to: "mend", source, refusal: link.refusal });
    }
  }

  private open({ puzzles, text }: { puzzles: ReadPuzzle[]; text: string }): void {
    const { address, games, library, navigation, opening } = this.needs;
    const [first] = puzzles;
    if (!first) return;
    const remember = (): void => this.remember();
    if (address.gameKey() === undefined)
      opening.openPlaces({ places: puzzles, source: { text, origin: "link" } }, remember);
    else {
      // The page wrote this address, for a game that was deleted or never saved. Do not save it
      // now.
      const kept = games.gameFrom(first);
      library.reuseKey(kept, address.gameKey());
      navigation.go({ to: "game", kept }, remember);
    }
  }
}
