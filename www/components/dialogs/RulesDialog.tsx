import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { allRules, readRegions, withRules } from "../../generated/hexadoku";
import { useApp } from "../../state/app";
import { capitalised, messageOf } from "../../state/wording";
import { Checkbox } from "../Checkbox";
import { Select } from "../Select";
import { Dialog } from "./Dialog";
import { letterOf, RegionPainter } from "./RegionPainter";

export function RulesDialog(): JSX.Element {
  const { board, dialog, switching } = useApp();
  const view = board.view.value;
  const { side } = view;
  const asRows = (letters: string): string =>
    letters.replace(new RegExp(`.{${side}}(?!$)`, "g"), "$&\n");
  const rules = useSignal(view.rules);
  const isJigsaw = useSignal(view.regions !== undefined);
  const first = view.cells[0]?.region ?? 0;
  const text = useSignal(asRows(view.cells.map(({ region }) => letterOf(region - first)).join("")));

  const regions = isJigsaw.value ? text.value : undefined;
  let fault: string | undefined;
  let letters = text.value.toUpperCase().replace(/[^A-Z\d]/g, "");
  try {
    withRules(view.puzzle, rules.value, regions);
    // The painter knows only the first letters.
    if (regions && [...letters].some((letter) => letter < "A" || letter >= letterOf(side)))
      letters = readRegions(regions);
  } catch (error) {
    fault = messageOf(error);
  }

  return (
    <Dialog title="Rules">
      <div class="button-row centred">
        <Select
          label="Rules"
          hideLabel
          options={allRules()}
          nameOf={capitalised}
          value={rules.value}
          onChange={(chosen) => {
            rules.value = chosen;
          }}
        />
        <Checkbox
          label="Jigsaw regions"
          checked={isJigsaw.value}
          onChange={(checked) => {
            isJigsaw.value = checked;
          }}
        />
      </div>
      {isJigsaw.value && (
        <div class="regions">
          <RegionPainter
            side={side}
            letters={letters.padEnd(side * side).slice(0, side * side)}
            onPaint={(painted) => {
              text.value = asRows(painted.replaceAll(" ", letterOf(0)));
            }}
          />
          <label class="field">
            Or paste or type them, a letter a cell
            <textarea
              rows={side}
              wrap="off"
              spellcheck={false}
              autocapitalize="off"
              aria-invalid={fault !== undefined}
              value={text.value}
              onInput={({ currentTarget }) => {
                text.value = currentTarget.value;
              }}
            />
          </label>
        </div>
      )}
      <p class="fault" aria-live="polite">
        {fault}
      </p>
      <button
        type="button"
        class="primary"
        aria-disabled={fault !== undefined}
        onClick={() => {
          if (fault) return;
          switching.setRules(rules.value, regions);
          dialog.value = undefined;
        }}
      >
        Use these rules
      </button>
    </Dialog>
  );
}
