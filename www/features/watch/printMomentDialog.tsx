import { Button } from "../../ui/Button";
import type { DialogContent } from "../../ui/Dialog";
import { msg, t } from "../../wording";
import type { Watch } from "./watch";

/** Print, in Watch. */
export function printMomentDialog({ needs, watching }: Watch): DialogContent {
  watching.pause();
  return {
    title: msg("watch-print"),
    body: (
      <>
        <p>{t("watch-print.detail")}</p>
        <Button class="primary" onClick={() => needs.device.print()}>
          {t("print-page")}
        </Button>
      </>
    ),
  };
}
