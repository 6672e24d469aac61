import { type Signal, signal } from "@preact/signals";
import type { Activity } from "../../engine/activity";
import {
  faultOf,
  type GenerateOptions,
  type GivenName,
  type Grid,
  type Level,
  type Mix,
} from "../../engine/wasm";
import { type Daily, mixNamed, type Series } from "../../game/dailies";
import { numberOf } from "../../game/days";
import type { Games } from "../../game/games";
import { nameOf } from "../../game/library/gameName";
import type { Made } from "../../game/made";
import { CLASSIC, ruleNamesOf } from "../../game/rules";
import type { Scope } from "../../game/scope";
import { duration, facts, msg, type Value } from "../../wording";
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
  games: Games;
  random(): number;
}

/** A day's puzzle is always symmetric, so that it is the same for everyone. */
export function wishesFor({ level, rules, side }: Series): Wishes {
  return { level, side, mix: mixNamed(rules, side), isSymmetric: true };
}

/** Why no puzzle can meet these wishes, or undefined if one can. */
export function faultIn(wishes: Wishes): Value | undefined {
  return faultOf(optionsFor(wishes));
}

function optionsFor({ level, side, mix, isSymmetric }: Wishes): GenerateOptions {
  const { rules, boxes, isJigsaw: jigsaw, isKiller: killer } = mix;
  const figures = mix.figures === "figures" ? undefined : mix.figures;
  return { level, size: side, rules, boxes, jigsaw, killer, figures, symmetry: isSymmetric };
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

  /** How far the puzzle in hand has come. */
  progress(): Value {
    const update = this.job.latest.value;
    const count = update?.report.clues;
    if (count) return msg("new-puzzle-clues-left", { count });
    // A killer has no clues to count, so the time shows that the work goes on.
    return facts(msg("new-puzzle-filling"), update && duration(update.millis));
  }

  openFresh(wishes: Wishes): void {
    const { games } = this.needs;
    const seed = this.randomSeed();
    this.make(wishes, [seed], ([made]) => {
      const name = madeName(wishes, seed);
      if (made) games.open(games.gameFor(made.puzzle, games.alphabetFor(wishes.side), name));
    });
  }

  /** The seed is the date, as in 20261225. */
  makeDaily(daily: Daily, onDone: (puzzle: Grid) => void): void {
    this.make(wishesFor(daily), [numberOf(daily.date)], ([made]) => made && onDone(made.puzzle));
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

  private randomSeed(): number {
    return Math.floor(this.needs.random() * 1e9);
  }
}
