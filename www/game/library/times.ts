import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Level } from "../../engine/wasm";
import type { LastingStore } from "../../platform/storage";
import type { Board } from "../board";
import type { Checking } from "../checking";
import { LEVELS } from "../names";
import { kindOf } from "../rules";
import { KEY_PREFIX, type KeptGame } from "./keptGame";
import type { Library } from "./library";

const TIME_PREFIX = "time:";
/** The last day that `Date` can hold. */
const LATEST_DATE = 8.64e15;

/** One finished game's time. It outlasts the game. */
export interface Time {
  /** Its game's id, so that two tabs that finish one game write the same record. */
  id: string;
  side: number;
  level: Level;
  /** A variant's rules in words, or empty. */
  kind: string;
  seconds: number;
  date: number;
}

interface Needs {
  board: Board;
  checking: Checking;
  library: Library;
  storage: LastingStore;
}

/** Times with the same title are compared. */
export function titleOf({ side, level, kind }: Time): string {
  return `${side}×${side} ${LEVELS[level]} ${kind}`.trim();
}

export function bestOf(times: Time[]): Time {
  return times.reduce((best, time) => (time.seconds < best.seconds ? time : best));
}

/** Validates a stored or imported value as a time, and drops any other fields. */
export function timeIn(value: unknown): Time | undefined {
  const { id, side, level, kind, seconds, date } = Object(value);
  const isCount = (count: number): boolean =>
    Number.isInteger(count) && count >= 0 && count <= LATEST_DATE;
  const isShort = (text: unknown): boolean => typeof text === "string" && text.length <= 200;
  const isSound =
    [id, level, kind].every(isShort) &&
    [side, seconds, date].every(isCount) &&
    Object.hasOwn(LEVELS, level);
  return isSound ? { id, side, level, kind, seconds, date } : undefined;
}

/** The times of the games that the player has finished. Each game counts once, and not if Solve has shown it. */
export class Times {
  private readonly byId = signal(new Map<string, Time>());
  readonly all: ReadonlySignal<Time[]> = computed(() => [...this.byId.value.values()]);

  constructor(private readonly needs: Needs) {
    const { board, checking, storage } = needs;
    this.refresh();
    storage.onChange(() => this.refresh());
    effect(() => {
      const [kept, { standing, side, mix }] = [board.kept.value, board.view.value];
      const level = checking.level.value;
      untracked(() => {
        const { savedAt: date, seconds, timeIsSettled } = kept.about.value;
        if (timeIsSettled) return;
        const isSettled =
          standing === "won" && level
            ? this.add([
                this.of(kept) ?? { id: idOf(kept), side, level, kind: kindOf(mix), seconds, date },
              ])
            : standing === "shown";
        if (isSettled) needs.library.describe(kept, { timeIsSettled: true });
      });
    });
  }

  of(kept: KeptGame): Time | undefined {
    return this.byId.value.get(idOf(kept));
  }

  /** Keeps the board's game from ever recording a time. */
  forfeit(): void {
    const { board, library } = this.needs;
    library.describe(board.kept.value, { timeIsSettled: true });
  }

  lacks({ id }: Time): boolean {
    return !this.byId.value.has(id);
  }

  /** Tells whether all were stored. Any that were not stay listed while the tab is open. */
  add(times: Time[]): boolean {
    this.list(times);
    const { storage } = this.needs;
    return times.every((time) => !storage.write(TIME_PREFIX + time.id, JSON.stringify(time)));
  }

  private refresh(): void {
    const { storage } = this.needs;
    const isNew = (key: string): boolean =>
      key.startsWith(TIME_PREFIX) && !this.byId.peek().has(key.slice(TIME_PREFIX.length));
    const read = (key: string): Time | undefined => {
      try {
        return timeIn(JSON.parse(storage.read(key) ?? ""));
      } catch {
        return undefined;
      }
    };
    this.list(storage.keys().flatMap((key) => (isNew(key) && read(key)) || []));
  }

  private list(times: Time[]): void {
    this.byId.value = new Map([
      ...this.byId.peek(),
      ...times.map((time) => [time.id, time] as const),
    ]);
  }
}

function idOf({ key }: KeptGame): string {
  return key.value.slice(KEY_PREFIX.length);
}
