// The engine knows a problem's options only by their numbers. The page may know more.

import type { Frame } from "../../engine/wasm";
import type { Message } from "../../wording";

/** `isNumbered` says that the matrix is small enough to show each row's number. */
export type Namer = (option: number, isNumbered: boolean) => Message | undefined;

/** Puts a name in the place of each "option 7" that the frame has a message for. */
export function withNames(frame: Frame, nameOf: Namer): Frame {
  if (frame.board) return frame;
  const named = <T>(part: T): T => {
    if (typeof part !== "object" || part === null) return part;
    if (Array.isArray(part)) return part.map(named) as T;
    const { id, args } = part as Partial<Message>;
    if (id === "watch-option")
      return (nameOf(Number(args?.number) - 1, frame.links !== undefined) ?? part) as T;
    return Object.fromEntries(Object.entries(part).map(([key, each]) => [key, named(each)])) as T;
  };
  const { sentence, guesses, closeUp, links } = frame;
  return { ...frame, ...named({ sentence, guesses, closeUp, links }) };
}
