import type { JSX } from "preact";
import { allAlphabets, symbolLabels } from "../../engine/wasm";
import { IconButton } from "../../ui/Button";
import { Select } from "../../ui/Select";
import type { Scanning } from "./scanning";
import { sizeName } from "./scanText";

/** The sides that the reader knows. */
const SIZES = [6, 8, 9, 10, 12, 16, 25];
const AUTOMATIC = "Automatic";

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
          label="Size"
          options={[undefined, ...SIZES]}
          nameOf={(each) => (each ? sizeName(each) : AUTOMATIC)}
          value={size}
          onChange={(each) => scanning.chooseSize(each)}
        />
        <Select
          label="Symbols"
          options={[undefined, ...alphabets]}
          nameOf={(each) => each ?? AUTOMATIC}
          value={alphabet}
          onChange={(each) => scanning.chooseAlphabet(each)}
        />
      </div>
      {scanning.corners.value && (
        <p class="for-keyboards">
          Or press <kbd>1</kbd> to <kbd>4</kbd> for a corner, and move it with the arrows, faster
          with <kbd>Shift</kbd>. <kbd>Enter</kbd> reads.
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
        label="Previous page"
        enabled={page > 1}
        onClick={() => scanning.turnTo(page - 1)}
      />
      <Select
        label="Page"
        hideLabel
        options={Array.from({ length: count }, (_, index) => index + 1)}
        nameOf={(each) => `Page ${each} of ${count}`}
        value={page}
        onChange={(each) => scanning.turnTo(each)}
      />
      <IconButton
        icon="next"
        label="Next page"
        enabled={page < count}
        onClick={() => scanning.turnTo(page + 1)}
      />
    </div>
  );
}
