import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Day, GivenName, Grid, Level, Mix, RuleName, Standing } from "../engine/wasm";
import { allMotifs, allSides, Game, tidyRules } from "../engine/wasm";
import type { Clock } from "../platform/clock";
import type { Board } from "./board";
import { isBefore, isSameDay } from "./days";
import type { Games } from "./games";
import { dayOf, givenNameOf } from "./library/gameName";
import type { KeptGame } from "./library/keptGame";
import type { Library } from "./library/library";
import type { Time, Times } from "./library/times";
import type { Navigation } from "./navigation";
import { ruleNamesOf } from "./rules";

/** Each series has one puzzle a day. */
export interface Series {
  side: number;
  level: Level;
  rules: RuleName[];
}

export type Daily = GivenName & { kind: "daily" };
export type DayState = "open" | "begun" | "done" | "doneInOtherSeries";

const FIRST_SERIES: Series = { side: 16, level: "medium", rules: [] };

interface Needs {
  board: Board;
  clock: Clock;
  games: Games;
  library: Library;
  navigation: Navigation;
  times: Times;
}

/** A daily's saved game, or else the time that outlasts it. */
interface Played {
  daily: Daily;
  at: number;
  kept?: KeptGame;
}

/** The puzzles of the days. All that is known of them is read from the saved games and times. */
export class Dailies {
  private readonly day: Signal<Day>;
  private readonly asked: Signal<Daily>;
  readonly today: ReadonlySignal<Day> = computed(() => this.day.value);
  /** The one that was last asked for and had to be made. */
  readonly wanted: ReadonlySignal<Daily> = computed(() => this.asked.value);
  readonly onBoard: ReadonlySignal<Daily | undefined> = computed(() => {
    const name = givenNameOf(this.needs.board.kept.value.about.value);
    return name?.kind === "daily" ? name : undefined;
  });
  private readonly timed = computed(() => this.needs.times.all.value.flatMap(timedIn));
  /** The latest comes first. */
  private readonly played = computed((): Played[] => {
    const played = [...this.needs.library.games.value.flatMap(playedIn), ...this.timed.value];
    return played.sort((one, other) => other.at - one.at);
  });
  /** That of the daily which the player last played. */
  readonly series: ReadonlySignal<Series> = computed(
    () => this.onBoard.value ?? this.played.value[0]?.daily ?? FIRST_SERIES,
  );
  /** Whether today's puzzle is on the board, or has been played to its end. */
  private readonly hasHadToday = computed(() => {
    const [today, shown] = [dailyOf(this.series.value, this.today.value), this.onBoard.value];
    if (shown && isSameDaily(shown, today)) return true;
    return this.playsOf(today).some((each) => isDone(each) || standingOf(each) === "shown");
  });
  /** Whether the board's game is over, and today's puzzle is what the player will want next. */
  readonly offersToday: ReadonlySignal<boolean> = computed(() => {
    const { board, games } = this.needs;
    if (!games.isOver.value || this.hasHadToday.value) return false;
    const [today, shown] = [this.today.value, this.onBoard.value];
    if (shown) return isBefore(shown.date, today);
    // After another puzzle it is offered only to a daily player who has come back.
    const isBack = isBefore(dayOf(board.kept.value.about.value.savedAt), today);
    return isBack && this.played.value.some(isDone);
  });
  /** The day on which the player last chose an earlier one. */
  private readonly caughtUpOn = signal<Day | undefined>();
  /** Whether a button for today's puzzle would be of no use, so that the calendar takes its place. */
  readonly leadsToCalendar: ReadonlySignal<boolean> = computed(() => {
    const day = this.onBoard.value && this.caughtUpOn.value;
    const isCatchingUp = day !== undefined && isSameDay(day, this.today.value);
    return isCatchingUp || this.hasHadToday.value || this.offersToday.value;
  });

  constructor(private readonly needs: Needs) {
    this.day = signal(dayOf(needs.clock.date()));
    this.asked = signal(dailyOf(FIRST_SERIES, this.day.peek()));
    // A timer set for midnight would be wrong after a sleep, or in another time zone.
    needs.clock.every(1000, () => this.readClock());
  }

  stateOf(daily: Daily): DayState {
    const own = this.playsOf(daily);
    if (own.some(isDone)) return "done";
    if (own.some((each) => standingOf(each) !== "fresh")) return "begun";
    const others = this.played.value.filter((each) => isSameDay(each.daily.date, daily.date));
    return others.some(isDone) ? "doneInOtherSeries" : "open";
  }

  openToday(): void {
    this.readClock();
    this.open(dailyOf(this.series.value, this.today.value));
  }

  /** A saved game comes first, since another version may make another puzzle from the same seed. */
  open(daily: Daily): void {
    const { games, navigation } = this.needs;
    const [kept] = this.playsOf(daily).flatMap(({ kept }) => kept ?? []);
    if (isBefore(daily.date, this.today.value)) this.caughtUpOn.value = this.today.value;
    if (kept) games.open(kept);
    else {
      // A second tap must not start the work again.
      if (!isSameDaily(this.asked.value, daily)) this.asked.value = daily;
      navigation.go({ to: "daily" });
    }
  }

  /** Opens the puzzle that was made for it, in the player's own game if they have one. */
  openMade(daily: Daily, puzzle: Grid): void {
    const { games, library } = this.needs;
    const alphabet = games.alphabetFor(daily.side);
    const kept = games.gameFor(puzzle, alphabet, daily);
    const name = givenNameOf(kept.about.value);
    // Two days of a small size can have the same puzzle.
    if (name?.kind === "daily" && !isSameDaily(name, daily))
      games.open(games.create(new Game(puzzle, alphabet), daily));
    else {
      if (name?.kind !== "daily") library.describe(kept, { givenName: daily });
      games.open(kept);
    }
  }

  private playsOf(daily: Daily): Played[] {
    return this.played.value.filter((each) => isSameDaily(each.daily, daily));
  }

  private readClock(): void {
    const day = dayOf(this.needs.clock.date());
    if (!isSameDay(day, this.day.peek())) this.day.value = day;
  }
}

export function dailyOf({ side, level, rules }: Series, date: Day): Daily {
  return { kind: "daily", side, level, rules, date };
}

/** The inverse of `ruleNamesOf`. */
export function mixNamed(names: string[], side: number): Mix {
  return {
    rules: tidyRules(names),
    boxes: names.includes("latin") ? [1, side] : undefined,
    isJigsaw: names.includes("jigsaw"),
    isKiller: names.includes("killer"),
    figures: allMotifs().find((motif) => names.includes(motif)),
  };
}

function isSameDaily(one: Daily, other: Daily): boolean {
  return (
    isSameDay(one.date, other.date) &&
    one.side === other.side &&
    one.level === other.level &&
    one.rules.toSorted().join() === other.rules.toSorted().join()
  );
}

/** The library's list changes whenever a game is saved, so this need not follow each tick of a clock. */
function playedIn(kept: KeptGame): Played[] {
  const about = kept.about.peek();
  const daily = givenNameOf(about);
  return daily?.kind === "daily" ? [{ daily, kept, at: about.savedAt }] : [];
}

/** A time from a later version may have rules that this one cannot make. */
function timedIn({ date, day, level, rules, side }: Time): Played[] {
  if (!day || !allSides().includes(side)) return [];
  const known = ruleNamesOf(mixNamed(rules, side));
  return known.length === rules.length
    ? [{ daily: dailyOf({ side, level, rules: known }, day), at: date }]
    : [];
}

function isDone(played: Played): boolean {
  const timing = played.kept?.about.peek().timing;
  return timing === "counted" || (timing !== "solutionShown" && standingOf(played) === "won");
}

function standingOf({ kept }: Played): Standing {
  return kept?.game.peek().view().standing ?? "won";
}
