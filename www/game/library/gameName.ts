// A game's name is the player's own text, or data that is put into their language.

import type { About, Day, GameName, GivenName, Level } from "../../engine/wasm";
import { msg, type Value } from "../../wording";
import { isSameDay } from "../days";
import { kindNamed } from "../rules";

export function nameOf(name: GameName): Value {
  if (typeof name === "string") return name;
  switch (name.kind) {
    case "dated": {
      const [date, number] = [dateOf(name.date), name.number];
      return number === 1 ? msg("name-dated", { date }) : msg("name-dated-later", { date, number });
    }
    case "example":
      return msg(`name-example-${name.example}`);
    case "made":
      // The seed is to be typed into the command, so its digits are not grouped.
      return msg("name-made", {
        level: levelWith(name.level, kindNamed(name.rules)),
        seed: String(name.seed),
      });
    case "daily":
      return msg("name-daily", {
        side: name.side,
        level: levelWith(name.level, kindNamed(name.rules)),
        date: dateOf(name.date),
      });
    case "inFile":
      return msg("name-in-file", { file: name.file, number: name.number });
    case "embedded":
      return msg("name-embedded", { side: name.side });
  }
}

/** The name that the page gave the game, whatever it is called now. */
export function givenNameOf({ givenName, name }: About): GivenName | undefined {
  return givenName ?? (typeof name === "string" ? undefined : name);
}

/** Such as “Hard”, or “Hard (Killer)”. */
export function levelWith(level: Level, kind: Value | undefined): Value {
  const title = msg(`level-${level}`);
  return kind ? msg("name-level-with-kind", { level: title, kind }) : title;
}

/** The name for a puzzle that comes without one, which none of `others` has. */
export function unusedName(time: number, others: GameName[]): GivenName {
  const date = dayOf(time);
  const used = new Set(
    others.map(
      (name) =>
        typeof name !== "string" &&
        name.kind === "dated" &&
        isSameDay(name.date, date) &&
        name.number,
    ),
  );
  let number = 1;
  while (used.has(number)) number++;
  return { kind: "dated", date, number };
}

/** The day that it is where the player is. */
export function dayOf(time: number): Day {
  const date = new Date(time);
  return { year: date.getFullYear(), month: date.getMonth() + 1, day: date.getDate() };
}

export function dateOf({ year, month, day }: Day): Date {
  return new Date(year, month - 1, day);
}
