// A game that arrives from elsewhere, by link or in a file, meets any copies of it that are here.

import { type About, type Comparison, type Game, Snapshot } from "../../engine/wasm";
import { isId, KEY_PREFIX, type KeptGame } from "./keptGame";
import type { Library } from "./library";

/** Where several copies are here, the one with the earliest of these stands for the game. */
const CLOSEST_FIRST: Comparison[] = ["same", "older", "newer"];

export interface Received {
  /** If it is `unknown` or has `diverged`, this is a further game, which is not saved yet. */
  kept: KeptGame;
  how: Comparison | "unknown";
}

/** `id` is the one that it was stored under. No move that was made here is overwritten. */
export function receiveCopy(library: Library, id: string, game: Game, about: About): Received {
  const theirs = new Snapshot(id, game, about);
  const sharedId = about.lineage?.game ?? id;
  const copies = library.games.peek().filter((kept) => kept.sharedId === sharedId);
  const comparisons = copies.map((kept) => kept.snapshot().compare(theirs));
  for (const how of CLOSEST_FIRST) {
    const kept = copies[comparisons.indexOf(how)];
    if (!kept) continue;
    if (how !== "older") library.change(kept, () => kept.merge(theirs));
    return { kept, how };
  }
  const kept = library.create(game, theirs.adopted(newCopyNumber()));
  if (isId(id)) library.reuseKey(kept, KEY_PREFIX + id);
  return { kept, how: copies.length > 0 ? "diverged" : "unknown" };
}

function newCopyNumber(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] || 1;
}
