import type { ArgumentsOf, MessageId, Value } from "../wording";

export interface Status {
  tone: "plain" | "good" | "warning" | "bad";
  headline: Value;
  detail?: Value | undefined;
  /** What the board shows to those who can see it. Only a screen reader gives it. */
  spoken?: Value | undefined;
  /** A figure that keeps changing. A screen reader does not announce it. */
  meter?: Value | undefined;
  /** Set while messages come too fast to be announced. */
  isSilent?: boolean;
}

/** What is asked before something that would lose or spoil the player's work. */
export interface Question {
  title: Value;
  detail: Value;
  /** The two answers, as the labels of their buttons. */
  yes: Value;
  no: Value;
  onYes?(): void;
}

/** The messages that have this attribute. */
type Having<Attribute extends string> = {
  [Id in MessageId]: `${Id}.${Attribute}` extends MessageId ? Id : never;
}[MessageId];
type WithAttributes<Id extends MessageId> = Id | Extract<MessageId, `${Id}.${string}`>;

/** The message is the headline, and its `.detail` the detail. */
export function detailed<Id extends Having<"detail">>(
  tone: Status["tone"],
  id: Id,
  ...[given]: ArgumentsOf<WithAttributes<Id>>
): Status {
  const args = given ?? {};
  return { tone, headline: { id, args }, detail: { id: `${id}.detail`, args } };
}

/** The message is the title, and has the attributes `.detail`, `.yes` and `.no`. */
export function question<Id extends Having<"detail"> & Having<"yes"> & Having<"no">>(
  id: Id,
  ...[given]: ArgumentsOf<WithAttributes<Id>>
): Question {
  const args = given ?? {};
  const part = (attribute: string): Value => ({ id: `${id}.${attribute}`, args });
  return { title: { id, args }, detail: part("detail"), yes: part("yes"), no: part("no") };
}
