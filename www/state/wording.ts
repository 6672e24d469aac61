// Numbers and lists as a player reads them.

const LIST = new Intl.ListFormat("en-GB");
const MOST_NAMED = 6;

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function duration(millis: number): string {
  if (millis < 1) return "under 1 ms";
  return millis < 1000 ? `${Math.round(millis)} ms` : `${(millis / 1000).toFixed(1)} s`;
}

export function listed(names: string[]): string {
  if (names.length <= MOST_NAMED) return LIST.format(names);
  return LIST.format([...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} more`]);
}

/** A cell's name stays as it is. */
export function capitalised(sentence: string): string {
  return sentence.replace(/^[a-z](?!\d)/, (letter) => letter.toUpperCase());
}
