import type { JSX } from "preact";
import { allAlphabets, symbolLabels } from "../../engine/wasm";
import { IconButton } from "../../ui/Button";
import { Select } from "../../ui/Select";
import { Words } from "../../ui/Words";
import { msg, t } from "../../wording";
import type { Scanning } from "./scanning";

/** The sides that the reader knows. */
const SIZES = [6, 8, 9, 10, 12, 16, 25];

/** What the player can tell the reader: the page, and the grid's size and alphabet. */
export function ScanOptions({ scanning }: { scanning: Scanning }): JSX.Element {
  const { alphabet, size } = scanning.choices.value;
  const pageCount = scanning.sheet.value?.pageCount ?? 1;
  const alphabets = allAlphabets().filter((each) =>
    (size ? [size] : SIZES).includes(symbolLabels(each).length),
  );
  return (
    <div class="scan-options">
      {pageCount > 1 && <Pages scanning={scanning} count={pageCount} />}
      <div class="button-row">
        <Select
          label={t("scan-size")}
          options={[undefined, ...SIZES]}
          nameOf={(each) => (each ? t("scan-grid-size", { side: each }) : t("scan-automatic"))}
          value={size}
          onChange={(each) => scanning.chooseSize(each)}
        />
        <Select
          label={t("scan-symbols")}
          options={[undefined, ...alphabets]}
          nameOf={(each) => each ?? t("scan-automatic")}
          value={alphabet}
          onChange={(each) => scanning.chooseAlphabet(each)}
        />
      </div>
      {scanning.corners.value && (
        <p class="for-keyboards">
          <Words of={msg("scan-corner-keys")} />
        </p>
      )}
    </div>
  );
}

function Pages({ scanning, count }: { scanning: Scanning; count: number }): JSX.Element {
  const page = scanning.page.value;
  return (
    <div class="button-row">
      <IconButton
        icon="previous"
        label={t("scan-previous-page")}
        enabled={page > 1}
        onClick={() => scanning.turnTo(page - 1)}
      />
      <Select
        label={t("scan-page")}
        hideLabel
        options={Array.from({ length: count }, (_, index) => index + 1)}
        nameOf={(each) => t("scan-page-of", { page: each, count })}
        value={page}
        onChange={(each) => scanning.turnTo(each)}
      />
      <IconButton
        icon="next"
        label={t("scan-next-page")}
        enabled={page < count}
        onClick={() => scanning.turnTo(page + 1)}
      />
    </div>
  );
}
