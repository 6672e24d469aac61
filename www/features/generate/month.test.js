import { afterEach, expect, test, vi } from "vitest";
import { daysAfter, monthsAfter, numberOf } from "../../game/days";
import { firstWeekdayIn, namer, weeksAround } from "./month";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});

const day = (year, month, day) => ({ year, month, day });

// Their clocks skipped a midnight, a whole day, and half an hour.
test.each([
  ["America/Sao_Paulo", day(2018, 11, 4), "Sunday, November 4, 2018"],
  ["Pacific/Apia", day(2011, 12, 30), "Friday, December 30, 2011"],
  ["Australia/Lord_Howe", day(2026, 10, 4), "Sunday, October 4, 2026"],
])("in %s, a change of the clocks loses no day", (zone, changed, name) => {
  vi.stubEnv("TZ", zone);
  const days = weeksAround(changed, 1)
    .flat()
    .filter(({ month }) => month === changed.month);
  expect(days.slice(0, 30).map(({ day }) => day)).toEqual([...Array(31).keys()].slice(1));
  expect(namer("en-US", "date")(changed)).toBe(name);
});

test("a month has the weeks that it needs", () => {
  const firsts = (...month) => weeksAround(...month).map(([first]) => numberOf(first));
  expect(firsts(day(2026, 2, 9), 7)).toEqual([20260201, 20260208, 20260215, 20260222]);
  expect(firsts(day(2026, 3, 9), 1)).toEqual([
    20260223, 20260302, 20260309, 20260316, 20260323, 20260330,
  ]);
});

test("days and months carry over, and a short month gives its last day", () => {
  expect(daysAfter(day(2026, 12, 31), 1)).toEqual(day(2027, 1, 1));
  expect(monthsAfter(day(2028, 3, 31), -1)).toEqual(day(2028, 2, 29));
  expect(monthsAfter(day(2027, 1, 31), -1)).toEqual(day(2026, 12, 31));
});

test("a week starts as the locale has it, also in a browser that does not say", () => {
  const starts = () => ["en", "en-GB", "en-CA", "de", "de-CH", "en-EG"].map(firstWeekdayIn);
  expect(starts()).toEqual([7, 1, 7, 1, 1, 6]);
  class Locale extends Intl.Locale {
    getWeekInfo = undefined;
    weekInfo = undefined;
  }
  vi.stubGlobal("Intl", { Locale });
  expect(starts()).toEqual([7, 1, 7, 1, 1, 6]);
});
