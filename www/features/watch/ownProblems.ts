import { computed, type ReadonlySignal, type Signal } from "@preact/signals";
import type { Drafts } from "../../game/drafts";
import type { StorageTrouble } from "../../platform/storage";
import type { ProblemTopic, Written } from "./topics";

const [TYPED, BROUGHT] = ["problem", "brought-problem"];

/** Names a problem within its tab. The length tells it from one that has since replaced it. */
export function draftId({ name, text }: ProblemTopic): string {
  return `${name}-${text.length}`;
}

/** The player's two problems. Both outlast the screen and a reload, and neither replaces the other. */
export class OwnProblems {
  /** What was last typed or read in the editor. */
  readonly typed: Signal<Written | undefined>;
  /** What was last pasted, opened or linked to. */
  readonly brought: ReadonlySignal<ProblemTopic | undefined> = computed(
    () => this.broughtText.value && topicOf("opened", this.broughtText.value),
  );
  private readonly broughtText: Signal<Written | undefined>;

  constructor(private readonly drafts: Drafts) {
    this.typed = drafts.named(TYPED);
    this.broughtText = drafts.named(BROUGHT);
  }

  /** The topic for this text, which is kept from now on. */
  keep({ text, format }: Written): ProblemTopic {
    if (text === this.typed.value?.text) return topicOf("typed", { text, format });
    this.broughtText.value = { text, format };
    return topicOf("opened", { text, format });
  }

  withId(id: string | null): Written | undefined {
    const typed = this.typed.value && topicOf("typed", this.typed.value);
    return [typed, this.brought.value].find((own) => own && draftId(own) === id);
  }

  /** Why a reload would lose this text, if it would. */
  troubleWith({ text }: Written): StorageTrouble | undefined {
    if (text === this.typed.value?.text) return this.drafts.troubleWith(TYPED);
    return text === this.brought.value?.text ? this.drafts.troubleWith(BROUGHT) : undefined;
  }
}

function topicOf(name: "typed" | "opened", { text, format }: Written): ProblemTopic {
  return { kind: "problem", name, text, format };
}
