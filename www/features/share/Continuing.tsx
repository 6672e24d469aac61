import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../wording";
import { handOver } from "./handOver";
import { LinkSender } from "./LinkSender";
import { QrCode } from "./QrCode";
import { qrCodeOf } from "./qr";
import type { Needs } from "./sharing";

/** Continue on another device. */
export function Continuing({ needs }: { needs: Needs }): JSX.Element {
  const link = useMemo(() => handOver(needs), [needs]).value;
  const code = useMemo(() => qrCodeOf(link), [link]);
  return (
    <div class="continuing">
      {code && <QrCode code={code} label={t("share-device-code")} />}
      <div>
        <p>
          {t(code ? "share-device-scan" : "share-device-no-code")} {t("share-device-return")}
        </p>
        <LinkSender files={needs.files} link={link} />
      </div>
    </div>
  );
}
