import { type Signal, signal } from "@preact/signals";
import type { Drafts } from "../../game/drafts";
import type { Navigation } from "../../game/navigation";
import type { Scope } from "../../game/scope";
import { question } from "../../ui/status";
import type { Written } from "./topics";

/** The field for a problem. What is typed in it outlasts the screen and a reload. */
export class Editor {
  /** Undefined while it is closed. */
  readonly content: Signal<Written | undefined> = signal();
  /** What was being typed when the page was reloaded. */
  readonly interrupted: Written | undefined;

  constructor(
    private readonly needs: { drafts: Drafts; navigation: Navigation },
    scope: Scope,
    readonly typed: Signal<Written | undefined>,
  ) {
    const isOpen = needs.drafts.named<true>("problem-editor");
    this.interrupted = isOpen.peek() && this.typed.peek();
    scope.effect(() => {
      isOpen.value =
        this.content.value && this.content.value.text === this.typed.value?.text ? true : undefined;
    });
    scope.onEnd(() => {
      isOpen.value = undefined;
    });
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
    if (this.wouldReplace({ text }))
      this.needs.navigation.ask({ ...question("watch-replace-typed"), onYes });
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
