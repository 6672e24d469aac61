import { type Signal, signal } from "@preact/signals";
import type { Drafts } from "../../game/drafts";
import type { Navigation } from "../../game/navigation";
import { REPLACE_TYPED } from "./text";
import type { Written } from "./topics";

/** The field for a problem. What is typed in it outlasts the screen and a reload. */
export class Editor {
  readonly typed: Signal<Written | undefined>;
  /** Undefined while it is closed. */
  readonly content: Signal<Written | undefined> = signal();

  constructor(private readonly needs: { drafts: Drafts; navigation: Navigation }) {
    this.typed = needs.drafts.named("problem");
  }

  /** Whether editing this would replace other work. */
  wouldReplace({ text }: Written): boolean {
    const typed = this.typed.value;
    return typed !== undefined && typed.text !== text;
  }

  open({ text, format }: Written): void {
    const onYes = (): void => {
      this.content.value = { text, format };
    };
    if (this.wouldReplace({ text })) this.needs.navigation.ask({ ...REPLACE_TYPED, onYes });
    else onYes();
  }

  change(changes: Partial<Written>): void {
    const content = { text: "", ...this.content.value, ...changes };
    this.content.value = content;
    this.typed.value = content.text.trim() ? content : undefined;
  }

  close(): void {
    this.content.value = undefined;
  }
}
