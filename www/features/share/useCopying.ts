import { useSignal } from "@preact/signals";
import type { Files } from "../../platform/files";
import { type Message, msg } from "../../wording";

interface Copying {
  /** How the last copy went, until there is something else to copy. */
  news: Message | undefined;
  copy(): Promise<void>;
}

export function useCopying(files: Files, content: string, copied: Message): Copying {
  const last = useSignal<{ content: string; news: Message }>();
  return {
    news: last.value?.content === content ? last.value.news : undefined,
    async copy() {
      last.value = {
        content,
        news: (await files.copy(content)) ? copied : msg("share-not-copied"),
      };
    },
  };
}
