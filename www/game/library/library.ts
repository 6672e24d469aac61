import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { About, Game, Grid } from "../../engine/wasm";
import type { Clock } from "../../platform/clock";
import type { LastingStore, StorageTrouble } from "../../platform/storage";
import type { Value } from "../../wording";
import { KEY_PREFIX, KeptGame, openRecord } from "./keptGame";

/** A record that cannot be opened. It stays where it is, for a later version or for mending. */
export interface SetAside {
  key: string;
  text: string;
  fault: Value;
}

/** The player's games. Those that storage refuses stay listed while the tab is open. */
export class Library {
  /** The latest played comes first. */
  readonly games: Signal<KeptGame[]> = signal([]);
  readonly setAside: Signal<SetAside[]> = signal([]);
  readonly trouble: ReadonlySignal<StorageTrouble | undefined> = computed(
    () => this.games.value.find(({ trouble }) => trouble.value)?.trouble.value,
  );
  /** How many times a conflict with another tab has split a game in two. */
  readonly partings: Signal<number> = signal(0);

  constructor(
    private readonly storage: LastingStore,
    private readonly clock: Clock,
  ) {
    this.refresh();
    storage.onChange(() => this.refresh());
  }

  /** A game that is not saved until it is added or changed. */
  create(game: Game, about: Partial<About>): KeptGame {
    return new KeptGame(this.storage, game, about);
  }

  has(kept: KeptGame): boolean {
    return this.games.value.includes(kept);
  }

  withKey(key: string | undefined): KeptGame | undefined {
    return this.games.peek().find((kept) => kept.key.peek() === key);
  }

  withPuzzle(puzzle: Grid): KeptGame | undefined {
    return this.games.peek().find((kept) => kept.game.peek().puzzle() === puzzle);
  }

  /** Changes a game from its latest state in any tab, and saves it if `action` gives `true`. */
  change(kept: KeptGame, action: () => boolean): boolean {
    return batch(() => {
      this.catchUp(kept);
      const hasChanged = action();
      if (hasChanged) {
        kept.describe({ savedAt: this.clock.date() });
        this.add(kept);
      }
      return hasChanged;
    });
  }

  /** Gives an unsaved game the key that it had before a reload or an export, if that is free. */
  reuseKey(kept: KeptGame, key: string | undefined): void {
    if (key && !kept.isKept() && this.storage.read(key) === undefined) kept.key.value = key;
  }

  /** Saves a game that is not saved yet. */
  keep(kept: KeptGame): void {
    if (!kept.isKept()) this.change(kept, () => true);
  }

  /** Changes the name, mode or the like. Unlike a move, this does not save an unsaved game. */
  describe(kept: KeptGame, changes: Partial<About>): void {
    batch(() => {
      this.catchUp(kept);
      kept.describe(changes);
      if (kept.isKept()) this.add(kept);
    });
  }

  add(...games: KeptGame[]): void {
    batch(() => {
      for (const kept of games) {
        this.avoidTakenKey(kept);
        kept.write();
      }
      this.list([...games, ...this.games.peek()]);
    });
  }

  remove(kept: KeptGame): void {
    kept.erase();
    this.useFreedRoom();
  }

  discard({ key }: SetAside): void {
    this.storage.remove(key);
    this.useFreedRoom();
  }

  private useFreedRoom(): void {
    this.refresh();
    this.add(...this.games.peek().filter(({ trouble }) => trouble.peek()));
  }

  /** While a game was deleted or unsaved, an imported one may have taken its key. */
  private avoidTakenKey(kept: KeptGame): void {
    if (kept.isKept()) return;
    const holder = this.withKey(kept.key.peek());
    if (holder && holder !== kept) kept.takeNewKey();
  }

  private catchUp(kept: KeptGame): void {
    this.avoidTakenKey(kept);
    if (!kept.catchUp()) return;
    this.partings.value++;
    // The record that it has left is now a game of its own.
    this.refresh();
  }

  private refresh(): void {
    batch(() => {
      const games = [...this.games.peek()];
      for (const kept of games) if (kept.catchUp()) this.partings.value++;
      const known = new Set(games.map(({ key }) => key.peek()));
      const setAside: SetAside[] = [];
      for (const key of this.storage.keys()) {
        if (known.has(key) || !key.startsWith(KEY_PREFIX)) continue;
        const text = this.storage.read(key) ?? "";
        const opened = openRecord(text);
        if ("fault" in opened) setAside.push({ key, text, ...opened });
        else games.push(new KeptGame(this.storage, opened.game, opened.about, { key, text }));
      }
      this.list(games);
      this.setAside.value = setAside;
    });
  }

  private list(games: KeptGame[]): void {
    const savedAt = (kept: KeptGame): number => kept.about.peek().savedAt;
    this.games.value = [...new Set(games)]
      .filter((kept) => kept.isKept())
      .sort((one, other) => savedAt(other) - savedAt(one));
  }
}
