import type { JSX } from "preact";
import type { PassedOver } from "../../engine/wasm";
import type { DialogContent } from "../../ui/Dialog";
import { msg, say, t } from "../../wording";
import type { Opening } from "./opening";

export function passedOverDialog({ opening }: { opening: Opening }): DialogContent {
  const { count = 0, lines = [] } = opening.current.value?.passedOver ?? {};
  return { title: msg("skipped-title"), body: <Lines count={count} lines={lines} /> };
}

function Lines({ count, lines }: PassedOver): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section class="passed-over" aria-label={t("skipped-lines")} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">{t("skipped-column-line")}</th>
            <th scope="col">{t("skipped-column-text")}</th>
            <th scope="col">{t("skipped-column-reason")}</th>
          </tr>
        </thead>
        <tbody>
          {lines.map((line) => (
            <tr key={line.number}>
              <th scope="row">{say(line.number)}</th>
              <td>{line.text}</td>
              <td>{t(`skipped-as-${line.reason}`)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {count > lines.length && (
        <p class="aside">{t("skipped-first-only", { shown: lines.length, total: count })}</p>
      )}
    </section>
  );
}
