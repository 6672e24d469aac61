import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Address } from "../../platform/address";
import type { Files } from "../../platform/files";
import { Button } from "../../ui/Button";
import type { DialogContent } from "../../ui/Dialog";
import { Words } from "../../ui/Words";
import { msg, say, t, type Value } from "../../wording";

interface Needs {
  address: Address;
  files: Files;
}

/** Share, in Watch. There is no fragment if the problem is too long for a link. */
export function linkDialog({ address, files }: Needs, fragment: string | undefined): DialogContent {
  return {
    title: msg("share-step-title"),
    body: fragment ? (
      <LinkToCopy files={files} link={address.linkTo(fragment)} />
    ) : (
      <p>
        <Words of={msg("share-step-too-long")} />
      </p>
    ),
  };
}

function LinkToCopy({ files, link }: { files: Files; link: string }): JSX.Element {
  const news = useSignal<Value>("");
  const copy = async (): Promise<void> => {
    news.value = msg((await files.copy(link)) ? "share-link-copied" : "share-not-copied");
  };
  return (
    <>
      <p>{t("share-step-about")}</p>
      <input type="text" readOnly aria-label={t("share-link")} value={link} />
      <Button class="primary" onClick={copy}>
        {t("share-copy-link")}
      </Button>
      <p class="aside news" aria-live="polite">
        {say(news.value)}
      </p>
    </>
  );
}
