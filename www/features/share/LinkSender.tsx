import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Files } from "../../platform/files";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { msg, t } from "../../wording";
import { News } from "./News";
import { useCopying } from "./useCopying";

/** The blue button that sends a link: through the system's share sheet, or else by copying it. */
export function LinkSender({ files, link }: { files: Files; link: string }): JSX.Element {
  const { copy, news } = useCopying(files, link, msg("share-link-copied"));
  const hasSheet = files.canShare();
  const isSheetOpen = useRef(false);
  const send = async (): Promise<void> => {
    // The browser refuses a second sheet, so a double tap would count as a failure.
    if (isSheetOpen.current) return;
    isSheetOpen.current = true;
    const wasOffered = await files.share(link);
    isSheetOpen.current = false;
    if (!wasOffered) await copy();
  };
  return (
    <div class="link-sender">
      <Button class="primary" onClick={hasSheet ? send : copy}>
        {hasSheet && <Icon name="share" />}
        {t(hasSheet ? "share-send-link" : "share-copy-link")}
      </Button>
      <div class="button-row">
        <input
          type="text"
          readOnly
          aria-label={t("share-link")}
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        {/* Not every system's sheet can copy. */}
        {hasSheet && (
          <Button class="snug" onClick={copy}>
            {t("share-copy")}
          </Button>
        )}
      </div>
      <News of={news} />
    </div>
  );
}
