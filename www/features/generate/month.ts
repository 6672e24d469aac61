// A month of the calendar, as a locale lays it out and names it.

import type { Day } from "../../engine/wasm";
import { daysAfter, utcDateOf } from "../../game/days";

/** 1 is Monday, and 7 is Sunday. */
interface WeekInfo {
  firstDay: number;
}

/** Firefox does not say how a week starts. These are CLDR's regions where it is not on Monday. */
const FIRST_DAYS = {
  5: /MV/,
  6: /AF|BH|DJ|DZ|EG|IQ|IR|JO|KW|LY|OM|QA|SD|SY/,
  7: /A[GS]|B[DRSTWZ]|C[AO]|D[MO]|ET|G[TU]|H[KN]|I[DLNS]|J[MP]|K[EHR]|LA|M[HMOTXZ]|N[IP]|P[AEHKRTY]|S[AGV]|T[HTW]|U[MS]|V[EI]|WS|YE|Z[AW]/,
};

const FORMS = {
  month: { year: "numeric", month: "long" },
  weekday: { weekday: "long" },
  shortWeekday: { weekday: "short" },
  date: { dateStyle: "full" },
} as const satisfies Record<string, Intl.DateTimeFormatOptions>;

export function firstWeekdayIn(tag: string): number {
  const locale: Intl.Locale & { getWeekInfo?(): WeekInfo; weekInfo?: WeekInfo } = new Intl.Locale(
    tag,
  );
  const { region = "001" } = locale.maximize();
  const listed = Object.entries(FIRST_DAYS).find(([, regions]) => regions.test(region));
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? Number(listed?.[0] ?? 1);
}

export function startOfWeek(day: Day, firstWeekday: number): Day {
  return daysAfter(day, -((utcDateOf(day).getUTCDay() - firstWeekday + 7) % 7));
}

export function weekFrom(start: Day): Day[] {
  return Array.from({ length: 7 }, (_, count) => daysAfter(start, count));
}

/** The whole weeks that have a day in this one's month. */
export function weeksAround(day: Day, firstWeekday: number): Day[][] {
  const start = startOfWeek({ ...day, day: 1 }, firstWeekday);
  const weeks = Array.from({ length: 6 }, (_, week) => weekFrom(daysAfter(start, 7 * week)));
  return weeks.filter((week) => week.some(({ month }) => month === day.month));
}

export function namer(tag: string, form: keyof typeof FORMS): (day: Day) => string {
  const options = { ...FORMS[form], calendar: "gregory", timeZone: "UTC" };
  const format = new Intl.DateTimeFormat(tag, options);
  return (day) => format.format(utcDateOf(day));
}
