import type { Signal } from "@preact/signals";
import type { Drafts } from "../../game/drafts";
import type { StorageTrouble } from "../../platform/storage";
import { BROUGHT_NAME, type ProblemTopic, TYPED_NAME, type Written } from "./topics";

const [TYPED, BROUGHT] = ["problem", "brought-problem"];

/** Names a problem within its tab. The length tells it from one that has since replaced it. */
export function draftId({ name, text }: ProblemTopic): string {
  return `${name === TYPED_NAME ? "typed" : "opened"}-${text.length}`;
}

/** The player's two problems. Both outlast the screen and a reload, and neither replaces the other. */
export class OwnProblems {
  /** What was last typed or read in the editor. */
  readonly typed: Signal<Written | undefined>;
  /** What was last pasted, opened or linked to. */
  readonly brought: Signal<ProblemTopic | undefined>;

  constructor(private readonly drafts: Drafts) {
    this.typed = drafts.named(TYPED);
    this.brought = drafts.named(BROUGHT);
  }

  /** The topic for this text, which is kept from now on. */
  keep({ text, format }: Written): ProblemTopic {
    if (text === this.typed.value?.text) return { kind: "problem", name: TYPED_NAME, text, format };
    this.brought.value = { kind: "problem", name: BROUGHT_NAME, text, format };
    return this.brought.value;
  }

  withId(id: string | null): Written | undefined {
    const typed = this.typed.value && {
      kind: "problem" as const,
      name: TYPED_NAME,
      ...this.typed.value,
    };
    return [typed, this.brought.value].find((own) => own && draftId(own) === id);
  }

  /** Why a reload would lose this text, if it would. */
  troubleWith({ text }: Written): StorageTrouble | undefined {
    if (text === this.typed.value?.text) return this.drafts.troubleWith(TYPED);
    return text === this.brought.value?.text ? this.drafts.troubleWith(BROUGHT) : undefined;
  }
}
