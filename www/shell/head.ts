import { effect } from "@preact/signals";
import { type Message, say } from "../wording";
import { inUse } from "../wording/language";

/** Keeps the document's language, title and description in step with the catalogue. */
export function labelDocument(title: Message, description?: Message): void {
  effect(() => {
    if (!inUse.value) return;
    document.documentElement.lang = inUse.value.tag;
    document.title = say(title);
    if (description)
      document.querySelector("meta[name=description]")?.setAttribute("content", say(description));
  });
}
