// Numbers, lists and dates as a player reads them. Sentences belong to their features.

const LIST = new Intl.ListFormat("en-GB");
const PLURALS = new Intl.PluralRules("en");
const MOST_NAMED = 6;

export function number(count: number): string {
  return count.toLocaleString("en");
}

/** The wording that fits the count, with the count in place of its `#`. */
export function plural(count: number, one: string, other: string): string {
  return (PLURALS.select(count) === "one" ? one : other).replace("#", number(count));
}

export function listed(names: string[]): string {
  if (names.length <= MOST_NAMED) return LIST.format(names);
  return LIST.format([...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} more`]);
}

export function shortened(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most)}…` : text;
}

/** Whole sentences, one after another. */
export function sentences(...each: (string | false | undefined)[]): string {
  return each.filter(Boolean).join(" ");
}

/** Facts that each stand alone, side by side. */
export function facts(...each: (string | false | undefined)[]): string {
  return each.filter(Boolean).join(" · ");
}

export function duration(millis: number): string {
  if (millis < 1) return "under 1 ms";
  return millis < 1000 ? `${Math.round(millis)} ms` : `${(millis / 1000).toFixed(1)} s`;
}

export function clockTime(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number): string => String(part).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

export function dateOf(time: number): string {
  return new Date(time).toLocaleDateString("en-GB", { dateStyle: "medium" });
}
