// An exact-cover problem that a program has built. It goes to the engine in Knuth's format.

import { InputError } from "./error.js";
import type { Searched } from "./generated/types.js";

/** A name has no space, `|` or `:`, and does not start with `//`. Nor does a colour. */
export interface Problem {
  /** A solution covers each exactly once, unless it has a multiplicity. */
  primary: readonly (string | MultipleItem)[];
  /** A solution covers each at most once, or with options that all give it the same colour. */
  secondary?: readonly string[] | undefined;
  options: readonly (readonly (string | ColouredItem)[])[];
}

export interface MultipleItem {
  name: string;
  /** How many of a solution's options have it: a number, or the fewest and the most. */
  times: number | readonly [least: number, most: number];
}

export interface ColouredItem {
  name: string;
  colour: string | number;
}

export function searchedOf(problem: string | Problem): Searched {
  if (typeof problem === "string") return { text: problem, isPuzzle: false };
  const { primary, secondary = [], options } = problem ?? {};
  if (![primary, secondary, options].every(Array.isArray) || primary.length === 0)
    throw new InputError(
      "the input must be a string, or an object with the arrays primary and options",
    );
  const items = [...primary.map(primaryWord), "|", ...secondary.map(word)].join(" ");
  const lines = options.map((option, at) => {
    if (!Array.isArray(option) || option.length === 0)
      throw new InputError(`options[${at}] must be an array with at least one item`);
    return option.map(optionWord).join(" ");
  });
  return { text: [items, ...lines].join("\n"), isPuzzle: false, format: "dlx" };
}

function primaryWord(item: string | MultipleItem): string {
  if (typeof item !== "object") return word(item);
  const times = [item?.times].flat();
  if (times.length === 0 || !times.every(Number.isInteger))
    throw new InputError(`the times of ${item?.name} must be a whole number, or two`);
  return `${times.join(":")}|${word(item.name)}`;
}

function optionWord(item: string | ColouredItem): string {
  return typeof item === "object" ? `${word(item?.name)}:${word(item.colour)}` : word(item);
}

function word(name: string | number): string {
  if (!["string", "number"].includes(typeof name) || !/^(?!\/\/)[^\s\u0085|:]+$/.test(String(name)))
    throw new InputError(`${JSON.stringify(name)} cannot be a name or a colour`);
  return String(name);
}
