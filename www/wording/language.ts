// The language in use. Whatever reads it while it renders is drawn again when it changes.

import { signal } from "@preact/signals";
import type { Catalogue, Piece } from "./catalogue";
import { type ArgumentsOf, type MessageId, msg, type Value } from "./message";

export const inUse = signal<Catalogue>();

/** A message in words. It is for rendering: what is kept for later stays a `msg`. */
export function t<Id extends MessageId>(id: Id, ...args: ArgumentsOf<Id>): string {
  return say(msg(id, ...args));
}

export function say(value: Value): string {
  return catalogue().say(value);
}

export function pieces(value: Value): Piece[] {
  return catalogue().pieces(value);
}

function catalogue(): Catalogue {
  if (!inUse.value) throw new Error("No catalogue has been loaded.");
  return inUse.value;
}
