// Arithmetic on days of the calendar. It is done in UTC, where every day has 24 hours.

import type { Day } from "../engine/wasm";

/** The day as a number such as 20261225. It puts days in order, and is the seed of the day's puzzle. */
export function numberOf({ year, month, day }: Day): number {
  return year * 10_000 + month * 100 + day;
}

export function isSameDay(one: Day, other: Day): boolean {
  return numberOf(one) === numberOf(other);
}

export function isBefore(one: Day, other: Day): boolean {
  return numberOf(one) < numberOf(other);
}

/** The day's start in UTC. A month or a day that is out of range carries over. */
export function utcDateOf({ year, month, day }: Day): Date {
  return new Date(Date.UTC(year, month - 1, day));
}

export function daysAfter(start: Day, count: number): Day {
  const date = utcDateOf({ ...start, day: start.day + count });
  return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() };
}

/** The same day of another month, or the last of one that is too short. */
export function monthsAfter(start: Day, count: number): Day {
  const last = daysAfter({ year: start.year, month: start.month + count + 1, day: 1 }, -1);
  return { ...last, day: Math.min(start.day, last.day) };
}
