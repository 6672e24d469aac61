import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Button } from "../../ui/Button";
import type { DialogContent } from "../../ui/Dialog";
import { Embedding } from "./Embedding";
import { PictureSharing } from "./PictureSharing";
import { type Needs, NOT_COPIED } from "./sharing";
import { TextSharing } from "./TextSharing";

const TABS = [
  ["Link or text", TextSharing],
  ["Picture", PictureSharing],
  ["Embed", Embedding],
] as const;

export function shareDialog(needs: Needs): DialogContent {
  return { title: "Share", body: <Sharing needs={needs} /> };
}

function Sharing({ needs }: { needs: Needs }): JSX.Element {
  const [shown, news] = [useSignal(0), useSignal("")];
  const visited = useSignal([0]);
  const tell = (text: string): void => {
    news.value = text;
  };
  const copier = (content: string, copied: string) => async (): Promise<void> =>
    tell((await needs.files.copy(content)) ? copied : NOT_COPIED);
  const show = (tab: number): void => {
    shown.value = tab;
    visited.value = [...visited.value, tab];
    tell("");
  };
  return (
    <>
      <fieldset class="modes share-tabs" aria-label="How to share it">
        {TABS.map(([label], tab) => (
          <Button key={label} pressed={tab === shown.value} onClick={() => show(tab)}>
            {label}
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
        {news.value}
      </p>
    </>
  );
}
