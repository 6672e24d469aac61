import { type Signal, signal } from "@preact/signals";
import { type About, type Game, Opened, type SavedGame, Snapshot } from "../../engine/wasm";
import type { StorageTrouble, Store } from "../../platform/storage";
import { msg, type Value, wordingOf } from "../../wording";

export const KEY_PREFIX = "game:";
/** All that a record can hold. */
const MOST_SECONDS = 2 ** 32 - 1;
/** The engine reads a record by recursion, and does not recover if its stack overflows. */
const MOST_DEPTH = 32;
const DAMAGED: Unopened = { fault: msg("library-damaged") };
const NO_DETAILS: About = { name: "", mode: "play", seconds: 0, savedAt: 0, revision: 0 };

interface Unopened {
  /** Why the record cannot be opened, as a sentence. */
  fault: Value;
}

export function openRecord(text: string): { game: Game; about: About } | Unopened {
  try {
    return openParsedRecord(JSON.parse(text));
  } catch {
    return DAMAGED;
  }
}

export function openParsedRecord(record: unknown): { game: Game; about: About } | Unopened {
  if (isDeeperThan(MOST_DEPTH, record)) return DAMAGED;
  try {
    const opened = new Opened(record);
    return { about: opened.about(), game: opened.intoGame() };
  } catch (error) {
    return { fault: wordingOf(error) };
  }
}

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((each) => isDeeperThan(depth - 1, each));
}

/** Equal for two games with the same puzzle and history. */
export function contentOf(game: Game): string {
  return JSON.stringify(game.record(NO_DETAILS));
}

/** Whether a value from outside could be a game's id. */
export function isId(value: unknown): value is string {
  return typeof value === "string" && /^[0-9a-z]{1,20}$/.test(value);
}

function newKey(): string {
  return KEY_PREFIX + crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36);
}

/** A game and its record in the browser's storage, which other tabs may write too. */
export class KeptGame {
  readonly key: Signal<string>;
  /** Replaced when another tab has moved. */
  readonly game: Signal<Game>;
  readonly about: Signal<About>;
  /** Set while the record lacks something that this tab has. */
  readonly trouble: Signal<StorageTrouble | undefined> = signal();
  /** The record as this tab last read or wrote it. */
  private stored: string | undefined;

  constructor(
    private readonly storage: Store,
    game: Game,
    about: Partial<About>,
    record?: { key: string; text: string },
  ) {
    this.key = signal(record?.key ?? newKey());
    this.game = signal(game);
    this.about = signal({ ...NO_DETAILS, ...about });
    this.stored = record?.text;
  }

  /** It names the game in its time and in exports. */
  get id(): string {
    return this.key.value.slice(KEY_PREFIX.length);
  }

  /** Whether it is saved, or should be. */
  isKept(): boolean {
    return this.stored !== undefined || this.trouble.peek() !== undefined;
  }

  describe(changes: Partial<About>): void {
    this.about.value = { ...this.about.peek(), ...changes };
  }

  /** Runs `action` on the game. If that makes, undoes or redoes a restart, the clock follows. */
  change(action: (game: Game) => boolean): boolean {
    const game = this.game.peek();
    const before = game.restarts();
    if (!action(game)) return false;
    const [after, { seconds, timing }] = [game.restarts(), this.about.peek()];
    const time = seconds + before.seconds - after.seconds;
    this.describe({ seconds: Math.max(0, Math.min(time, MOST_SECONDS)) });
    if (after.untimed < before.untimed && !timing) this.describe({ timing: "clockLost" });
    return true;
  }

  /** The game's id on every device that has a copy of it. */
  get sharedId(): string {
    return this.about.peek().lineage?.game ?? this.id;
  }

  /** The fragment of a link that continues the game on another device. */
  handoverLink(): string {
    const snapshot = this.snapshot();
    const link = snapshot.link();
    snapshot.free();
    return link;
  }

  /** Takes what a copy that is the same or newer adds. */
  merge(theirs: Snapshot): true {
    const merged = this.snapshot().merged(theirs);
    this.about.value = merged.about();
    this.game.value = merged.intoGame();
    return true;
  }

  snapshot(): Snapshot {
    return new Snapshot(this.id, this.game.value, this.about.value);
  }

  record(): SavedGame {
    return this.game.peek().record(this.about.peek());
  }

  write(): void {
    this.describe({ revision: this.about.peek().revision + 1 });
    const text = JSON.stringify(this.record());
    this.trouble.value = this.storage.write(this.key.peek(), text);
    if (!this.trouble.peek()) this.stored = text;
  }

  /** Leaves its key to another game, and so is no longer a copy of that one. */
  takeNewKey(): void {
    this.describe({ lineage: undefined });
    this.stored = undefined;
    this.key.value = newKey();
  }

  erase(): void {
    this.storage.remove(this.key.peek());
    this.stored = this.trouble.value = undefined;
  }

  /**
   * Adopts what another tab has saved. If that would lose a move, or the record cannot be read, it
   * leaves the record alone and saves this game under a new key. Gives `true` in that case.
   */
  catchUp(): boolean {
    const text = this.storage.read(this.key.peek());
    if (text === this.stored) return false;
    this.stored = text;
    if (text === undefined) return false;
    const [theirs, ours] = [openRecord(text), this.about.peek()];
    if ("game" in theirs) {
      if (contentOf(theirs.game) === contentOf(this.game.peek())) {
        const seconds = Math.max(ours.seconds, theirs.about.seconds);
        this.describe({ doubts: undefined, unread: undefined, ...theirs.about, seconds });
        return false;
      }
      if (!this.trouble.peek() && theirs.about.revision > ours.revision) {
        this.about.value = theirs.about;
        this.game.value = theirs.game;
        return false;
      }
    }
    this.takeNewKey();
    this.write();
    return true;
  }
}
