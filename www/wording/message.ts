// What there is to say, before it has a language. The engine's messages have the same form.

import type { Arguments } from "../generated/catalogues";

/** Counted from 1. */
export interface CellName {
  row: number;
  column: number;
}

export interface Message {
  /** An attribute follows a dot, as in `bookmark-set.detail`. */
  id: string;
  args: { [name: string]: Value };
}

/**
 * A string is the same in every language: a symbol, say, or the player's own text. A boolean is for
 * a selector, whose variants are `[yes]` and `[no]`.
 */
export type Value = string | number | boolean | Date | CellName | Message | Value[];

export type MessageId = keyof Arguments;

/** The arguments that these messages take between them, which may be none. */
export type ArgumentsOf<Id extends MessageId> = [Arguments[Id]] extends [never]
  ? []
  : [args: Record<Arguments[Id], Value>];

const MOST_LISTED = 6;

export function msg<Id extends MessageId>(id: Id, ...[args]: ArgumentsOf<Id>): Message {
  return { id, args: args ?? {} };
}

export function cellAt(index: number, side: number): CellName {
  return { row: Math.floor(index / side) + 1, column: (index % side) + 1 };
}

/** Whole sentences, one after another. */
export function sentences(...each: (Value | undefined)[]): Message {
  return msg("passage", { sentences: given(each) });
}

/** Facts that each stand alone, side by side. */
export function facts(...each: (Value | undefined)[]): Message {
  return msg("facts", { facts: given(each) });
}

/** A long list ends in "7 more". */
export function abridged(members: Value[]): Value[] {
  if (members.length <= MOST_LISTED) return members;
  const named = members.slice(0, MOST_LISTED - 1);
  return [...named, msg("list-rest", { count: members.length - named.length })];
}

export function duration(millis: number): Message {
  if (millis < 1) return msg("duration-instant");
  return millis < 1000
    ? msg("duration-milliseconds", { millis })
    : msg("duration-seconds", { seconds: millis / 1000 });
}

/** An estimate and its standard error: "about 9,100 (±16%)", or the figure alone if it has none. */
export function roughly(value: number, error: number): Value {
  if (error === 0 && value <= Number.MAX_SAFE_INTEGER) return value;
  const [mantissa = 0, exponent = 0] = value.toExponential(1).split("e").map(Number);
  const power = [...String(exponent)].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]).join("");
  const figure =
    exponent < 10 ? Number(value.toPrecision(2)) : msg("estimate-power", { mantissa, power });
  return msg("estimate-about", { figure, percent: Math.ceil(100 * (error / value)) });
}

/** An error that the player is told of. The engine's errors have a `wording` too. */
export class Failure extends Error {
  constructor(readonly wording: Message) {
    super(wording.id);
  }
}

/** An error from the browser has only the browser's own words. */
export function wordingOf(error: unknown): Value {
  if (!(error instanceof Error)) return String(error);
  return (error as Partial<Failure>).wording ?? error.message;
}

function given(each: (Value | undefined)[]): Value[] {
  return each.filter(
    (value): value is Value => value !== false && value !== undefined && value !== "",
  );
}
