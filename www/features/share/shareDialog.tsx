import { type Signal, signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "../../ui/Button";
import type { DialogContent } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { msg, t } from "../../wording";
import { Continuing } from "./Continuing";
import { Embedding } from "./Embedding";
import { LinkSharing } from "./LinkSharing";
import { PictureSharing } from "./PictureSharing";
import type { Needs } from "./sharing";
import { TextSharing } from "./TextSharing";

/** The dialog opens on the link, and leads on to these. */
const PAGES = { device: Continuing, text: TextSharing, picture: PictureSharing, embed: Embedding };
const OTHER_FORMS = ["text", "picture", "embed"] as const;

type PageName = keyof typeof PAGES;

export function shareDialog(needs: Needs): DialogContent {
  const page = signal<PageName>();
  return {
    get title() {
      return msg(page.value ? `share-page-${page.value}` : "share-title");
    },
    body: <Sharing needs={needs} page={page} />,
  };
}

interface SharingProps {
  needs: Needs;
  page: Signal<PageName | undefined>;
}

function Sharing({ needs, page }: SharingProps): JSX.Element {
  const [name, withProgress] = [page.value, useSignal(false)];
  const [root, left] = [useRef<HTMLDivElement>(null), useRef<PageName>(undefined)];
  // The button that turned the page has gone, so the focus moves to the one that turns it back.
  useLayoutEffect(() => {
    const wayBack = name ? ".share-back>*" : `.to-${left.current}`;
    root.current?.querySelector<HTMLElement>(wayBack)?.focus();
    left.current = name;
  }, [name]);
  const turnTo = (next?: PageName) => (): void => {
    page.value = next;
  };
  const Page = name && PAGES[name];
  return (
    <div ref={root} class="sharing" data-page={name}>
      {Page ? (
        <>
          <div class="share-back">
            <IconButton icon="previous" label={t("share-back")} onClick={turnTo()} />
          </div>
          <Page needs={needs} />
        </>
      ) : (
        <>
          <LinkSharing needs={needs} withProgress={withProgress} />
          <Button class="to-device" onClick={turnTo("device")}>
            <Icon name="devices" />
            {t("share-page-device")}
          </Button>
          <fieldset class="other-forms" aria-label={t("share-other-forms")}>
            {OTHER_FORMS.map((form) => (
              <Button key={form} class={`to-${form}`} onClick={turnTo(form)}>
                {t(`share-page-${form}`)}
              </Button>
            ))}
          </fieldset>
        </>
      )}
    </div>
  );
}
