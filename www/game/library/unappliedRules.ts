// Rules that came only as words or drawings. The setter's words are stored as they are, and the
// engine's sentence about the drawings as their kinds, so that it follows the language.

import type { About } from "../../engine/wasm";
import { shortened } from "../../ui/format";
import { type Message, msg, type Value } from "../../wording";

/** The most characters of rules in words that a game keeps, for storage is small. */
const LONGEST_WORDS = 10_000;

type Unapplied = Pick<About, "unappliedRules" | "drawings">;

/** What is stored of the engine's message. */
export function unappliedIn(message: Message): Unapplied {
  const [words] = textsIn(message, ["text", "words"]);
  const drawings = textsIn(message, ["kind"]);
  return {
    unappliedRules: words && shortened(words, LONGEST_WORDS),
    drawings: drawings.length > 0 ? drawings : undefined,
  };
}

export function unappliedOf({
  unappliedRules: words,
  drawings: kinds,
}: Unapplied): Value | undefined {
  if (!kinds?.length) return words;
  const names = kinds.map((kind) => msg("reading-drawing", { kind }));
  const drawings = msg("reading-drawings", { drawings: names });
  return words ? msg("reading-words-and-drawings", { words, drawings }) : drawings;
}

/** The arguments with these names, at any depth. */
function textsIn(value: Value, names: string[]): string[] {
  if (Array.isArray(value)) return value.flatMap((each) => textsIn(each, names));
  if (typeof value !== "object" || !("args" in value)) return [];
  return Object.entries(value.args).flatMap(([name, each]) =>
    typeof each === "string" && names.includes(name) ? [each] : textsIn(each, names),
  );
}
