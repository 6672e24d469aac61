import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Day, RuleName } from "../../engine/wasm";
import { allMotifs, type Level, rulesInKind, type Timing, tidyRules } from "../../engine/wasm";
import type { LastingStore } from "../../platform/storage";
import { msg, type Value } from "../../wording";
import type { Board } from "../board";
import type { Checking } from "../checking";
import { kindNamed, ruleNamesOf } from "../rules";
import { givenNameOf, levelWith } from "./gameName";
import { KEY_PREFIX, type KeptGame } from "./keptGame";
import type { Library } from "./library";

const TIME_PREFIX = "time:";
/** The last day that `Date` can hold. */
const LATEST_DATE = 8.64e15;
const MOST_RULES = 20;

/** Easiest first. */
export const LEVEL_ORDER: Level[] = ["easy", "medium", "hard", "expert", "extreme"];

/** One finished game's time. It outlasts the game. */
export interface Time {
  /** Its game's id, so that two tabs that finish one game write the same record. */
  id: string;
  side: number;
  level: Level;
  /** The names of a variant's rules. One that this version does not know is kept as it is. */
  rules: string[];
  seconds: number;
  date: number;
  /** The day whose puzzle it was, if any. */
  day?: Day | undefined;
}

interface Needs {
  board: Board;
  checking: Checking;
  library: Library;
  storage: LastingStore;
}

/** Times with the same key are compared. */
export function keyOf({ side, level, rules }: Time): string {
  return JSON.stringify([side, level, rules]);
}

/** Such as “16×16 Hard (Killer)”. */
export function titleOf({ side, level, rules }: Time): Value {
  const kind = rules.every(isRuleName) ? kindNamed(rules) : rules;
  return msg("times-group", { side, level: levelWith(level, kind) });
}

function isRuleName(name: string): name is RuleName {
  const known = ["jigsaw", "latin", "killer", "figures", ...allMotifs(), ...tidyRules([name])];
  return known.includes(name);
}

export function bestOf(times: Time[]): Time {
  return times.reduce((best, time) => (time.seconds < best.seconds ? time : best));
}

/** Validates a stored or imported value as a time, and drops any other fields. */
export function timeIn(value: unknown): Time | undefined {
  const { id, side, level, kind, rules = migratedRules(kind), seconds, date, day } = Object(value);
  const isCount = (count: number): boolean =>
    Number.isInteger(count) && count >= 0 && count <= LATEST_DATE;
  const isSound =
    Array.isArray(rules) &&
    rules.length <= MOST_RULES &&
    [id, ...rules].every(isShort) &&
    [side, seconds, date].every(isCount) &&
    LEVEL_ORDER.includes(level);
  return isSound ? { id, side, level, rules, seconds, date, day: dayIn(day) } : undefined;
}

function dayIn(value: unknown): Day | undefined {
  const { year, month, day } = Object(value);
  return [year, month, day].every(Number.isInteger) ? { year, month, day } : undefined;
}

/** Version 2 had the rules in English. Words that cannot be read stand as one unknown rule. */
function migratedRules(kind: unknown): string[] | undefined {
  return isShort(kind) ? (rulesInKind(kind) ?? [kind]) : undefined;
}

function isShort(text: unknown): text is string {
  return typeof text === "string" && text.length <= 200;
}

/** The times of the games that the player has finished. Each game counts once, and not if Solve has shown it. */
export class Times {
  private readonly byId = signal(new Map<string, Time>());
  /** Those that storage refused. They stay listed while the tab is open. */
  private readonly unsaved = new Set<string>();
  readonly all: ReadonlySignal<Time[]> = computed(() => [...this.byId.value.values()]);

  constructor(private readonly needs: Needs) {
    const { board, checking, storage } = needs;
    this.refresh();
    storage.onChange(() => this.refresh());
    effect(() => {
      const [kept, { standing, side, mix }] = [board.kept.value, board.view.value];
      const level = checking.level.value;
      untracked(() => {
        const { savedAt: date, seconds, timing } = kept.about.value;
        if (timing) return;
        if (standing === "shown") this.forfeit("solutionShown");
        else if (standing === "won" && level) {
          const name = givenNameOf(kept.about.value);
          const day = name?.kind === "daily" ? name.date : undefined;
          const time = { id: kept.id, side, level, rules: ruleNamesOf(mix), seconds, date, day };
          if (this.add([this.of(kept) ?? time]))
            needs.library.describe(kept, { timing: "counted" });
        }
      });
    });
  }

  of(kept: KeptGame): Time | undefined {
    return this.byId.value.get(kept.id);
  }

  /** Keeps the board's game from ever recording a time. The first reason stands. */
  forfeit(timing: Timing): void {
    const { board, library } = this.needs;
    const kept = board.kept.value;
    if (!kept.about.value.timing) library.describe(kept, { timing });
  }

  lacks({ id }: Time): boolean {
    return !this.byId.value.has(id);
  }

  /** Tells whether all were stored. */
  add(times: Time[]): boolean {
    for (const time of times) {
      const trouble = this.needs.storage.write(TIME_PREFIX + time.id, JSON.stringify(time));
      if (trouble) this.unsaved.add(time.id);
      else this.unsaved.delete(time.id);
    }
    this.list([...this.byId.peek().values(), ...times]);
    return times.every(({ id }) => !this.unsaved.has(id));
  }

  /** Its game does not get another time. */
  remove({ id }: Time): void {
    const { library, storage } = this.needs;
    const kept = library.withKey(KEY_PREFIX + id);
    if (kept) library.describe(kept, { timing: "counted" });
    storage.remove(TIME_PREFIX + id);
    this.unsaved.delete(id);
    this.refresh();
  }

  private refresh(): void {
    const { storage } = this.needs;
    const known = this.byId.peek();
    const read = (key: string): Time | undefined => {
      try {
        return (
          known.get(key.slice(TIME_PREFIX.length)) ?? timeIn(JSON.parse(storage.read(key) ?? ""))
        );
      } catch {
        return undefined;
      }
    };
    const stored = storage
      .keys()
      .flatMap((key) => (key.startsWith(TIME_PREFIX) && read(key)) || []);
    this.list([...stored, ...[...this.unsaved].flatMap((id) => known.get(id) ?? [])]);
  }

  private list(times: Time[]): void {
    this.byId.value = new Map(times.map((time) => [time.id, time]));
  }
}
