import { type Signal, signal } from "@preact/signals";
import type { Activity } from "../../engine/activity";
import {
  faultOf,
  type GenerateOptions,
  type GivenName,
  type Level,
  type Mix,
} from "../../engine/wasm";
import type { Games } from "../../game/games";
import { dayOf, nameOf } from "../../game/library/gameName";
import type { Made } from "../../game/made";
import { CLASSIC, ruleNamesOf } from "../../game/rules";
import type { Scope } from "../../game/scope";
import type { Clock } from "../../platform/clock";
import type { Value } from "../../wording";
import { OFFERED_LEVELS } from "./levels";

export interface Wishes {
  level: Level;
  side: number;
  mix: Mix;
  isSymmetric: boolean;
}

export const FIRST_WISHES: Wishes = {
  level: "medium",
  side: 16,
  mix: CLASSIC,
  isSymmetric: true,
};

export interface GeneratingNeeds {
  clock: Clock;
  games: Games;
  random(): number;
}

/** Why no puzzle can meet these wishes, or undefined if one can. */
export function faultIn(wishes: Wishes): Value | undefined {
  return faultOf(optionsFor(wishes));
}

function optionsFor({ level, side, mix, isSymmetric }: Wishes): GenerateOptions {
  const { rules, boxes, isJigsaw: jigsaw, isKiller: killer } = mix;
  return { level, size: side, rules, boxes, jigsaw, killer, symmetry: isSymmetric };
}

function madeName({ level, mix }: Wishes, seed: number): GivenName {
  return { kind: "made", level, rules: ruleNamesOf(mix), seed };
}

/** The wishes at the nearest level that can be made, going down first. */
export function withinReach(wishes: Wishes): Wishes | undefined {
  const levels: readonly Level[] = OFFERED_LEVELS;
  const place = levels.includes(wishes.level) ? levels.indexOf(wishes.level) + 1 : levels.length;
  const nearestFirst = [...levels.slice(0, place).reverse(), ...levels.slice(place)];
  return nearestFirst.map((level) => ({ ...wishes, level })).find((each) => !faultIn(each));
}

/** Makes new puzzles. Each is named by its seed, from which the command line can make it again. */
export class Generating {
  readonly job: Activity<"generate">;
  /** How many puzzles are made, and how many are wanted. */
  readonly tally: Signal<[number, number]> = signal([0, 0]);

  constructor(
    private readonly needs: GeneratingNeeds,
    scope: Scope,
  ) {
    this.job = scope.job();
  }

  /** Why the last try ended without a puzzle, if it did. */
  failure(): Value | undefined {
    return this.job.latest.value?.report.fault;
  }

  openFresh(wishes: Wishes): void {
    const seed = this.randomSeed();
    this.open(wishes, seed, madeName(wishes, seed));
  }

  /** The seed is the player's own date, as in 20261225. */
  openDaily(wishes: Wishes): void {
    const date = dayOf(this.needs.clock.date());
    const seed = date.year * 10_000 + date.month * 100 + date.day;
    const { level, mix, side } = wishes;
    this.open(wishes, seed, { kind: "daily", side, level, rules: ruleNamesOf(mix), date });
  }

  makeSeveral(wishes: Wishes, count: number, onDone: (made: Made[]) => void): void {
    const seeds = Array.from({ length: count }, () => this.randomSeed());
    this.make(wishes, seeds, onDone);
  }

  private make(
    wishes: Wishes,
    seeds: number[],
    onDone: (made: Made[]) => void,
    made: Made[] = [],
  ): void {
    const seed = seeds[made.length];
    this.tally.value = [made.length, seeds.length];
    if (seed === undefined) {
      onDone(made);
      return;
    }
    const options = { ...optionsFor(wishes), seed };
    this.job.start({ kind: "generate", options }, ({ report, done }) => {
      if (!done || !report.made || report.fault) return;
      const [puzzle, solution] = report.made;
      const name = nameOf(madeName(wishes, seed));
      this.make(wishes, seeds, onDone, [...made, { name, puzzle, solution }]);
    });
  }

  private open(wishes: Wishes, seed: number, name: GivenName): void {
    const { games } = this.needs;
    this.make(wishes, [seed], ([made]) => {
      if (made) games.open(games.gameFor(made.puzzle, games.alphabetFor(wishes.side), name));
    });
  }

  private randomSeed(): number {
    return Math.floor(this.needs.random() * 1e9);
  }
}
