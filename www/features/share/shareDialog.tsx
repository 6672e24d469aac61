import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Button } from "../../ui/Button";
import type { DialogContent } from "../../ui/Dialog";
import { type Message, msg, say, t, type Value } from "../../wording";
import { Embedding } from "./Embedding";
import { PictureSharing } from "./PictureSharing";
import type { Needs } from "./sharing";
import { TextSharing } from "./TextSharing";

const TABS = [
  ["share-tab-text", TextSharing],
  ["share-tab-picture", PictureSharing],
  ["share-tab-embed", Embedding],
] as const;

export function shareDialog(needs: Needs): DialogContent {
  return { title: msg("share-title"), body: <Sharing needs={needs} /> };
}

function Sharing({ needs }: { needs: Needs }): JSX.Element {
  const [shown, news] = [useSignal(0), useSignal<Value>("")];
  const visited = useSignal([0]);
  const tell = (latest: Value): void => {
    news.value = latest;
  };
  const copier = (content: string, copied: Message) => async (): Promise<void> =>
    tell((await needs.files.copy(content)) ? copied : msg("share-not-copied"));
  const show = (tab: number): void => {
    shown.value = tab;
    visited.value = [...visited.value, tab];
    tell("");
  };
  return (
    <>
      <fieldset class="modes share-tabs" aria-label={t("share-tabs")}>
        {TABS.map(([label], tab) => (
          <Button key={label} pressed={tab === shown.value} onClick={() => show(tab)}>
            {t(label)}
          </Button>
        ))}
      </fieldset>
      {/* A tab stays once visited, so that a look at another loses nothing that was typed. */}
      {TABS.map(([label, Tab], tab) => (
        <div key={label} class="share-tab" hidden={tab !== shown.value}>
          {visited.value.includes(tab) && <Tab needs={needs} tell={tell} copier={copier} />}
        </div>
      ))}
      <p class="aside news" aria-live="polite">
        {say(news.value)}
      </p>
    </>
  );
}
