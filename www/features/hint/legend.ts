// What a step's drawing and words mean, where that is not obvious.

import type { Role } from "../../engine/wasm";
import { type Message, msg, pieces, sentences, type Value } from "../../wording";
import type { Scene } from "./scene";

export function keyTo({ arrows, rings, spots }: Scene): Message {
  const drawn = arrows.filter(({ from, to }) => spots[from]?.cell !== spots[to]?.cell);
  const has = (role: Role): boolean => spots.some((spot) => spot.role === role);
  return sentences(
    has("possible") && rings,
    spots.some(({ label, role }) => label && role !== "false") && msg("hinting-key-number"),
    drawn.some(({ forces }) => forces) && msg("hinting-key-solid-arrow"),
    drawn.some(({ forces }) => !forces) && msg("hinting-key-dashed-arrow"),
    has("fin") && msg("hinting-key-fin"),
    has("removedEarlier") && msg("hinting-key-struck"),
  );
}

/**
 * Explains the first cell that these words call by its short name. Each language chooses where it
 * uses those, so this is only for the moment of rendering.
 */
export function keyToShortNames(words: (Value | undefined)[]): Message | undefined {
  const short = pieces(sentences(...words)).find(
    ({ mark }) => typeof mark === "object" && !mark.isLong,
  );
  return short?.mark ? msg("hinting-key-short-name", { cell: short.mark }) : undefined;
}
