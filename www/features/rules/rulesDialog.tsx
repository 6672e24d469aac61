import type { JSX } from "preact";
import { allRules } from "../../engine/wasm";
import { RULES } from "../../game/names";
import { Button } from "../../ui/Button";
import { Checkbox } from "../../ui/Checkbox";
import type { DialogContent } from "../../ui/Dialog";
import { Select } from "../../ui/Select";
import { TextArea } from "../../ui/TextArea";
import { RegionPainter } from "./RegionPainter";
import { RulesDraft, type RulesNeeds } from "./rulesDraft";

export function rulesDialog(needs: RulesNeeds): DialogContent {
  return { title: "Rules", body: <Choices draft={new RulesDraft(needs)} /> };
}

function Choices({ draft }: { draft: RulesDraft }): JSX.Element {
  const { rules, isJigsaw, text } = draft.choices.value;
  const fault = draft.fault.value;
  return (
    <>
      <div class="button-row centred">
        <Select
          label="Rules"
          hideLabel
          options={allRules()}
          nameOf={(each) => RULES[each]}
          value={rules}
          onChange={(rules) => draft.choose({ rules })}
        />
        <Checkbox
          label="Jigsaw regions"
          checked={isJigsaw}
          onChange={(isJigsaw) => draft.choose({ isJigsaw })}
        />
      </div>
      {isJigsaw && (
        <div class="regions">
          <RegionPainter draft={draft} />
          <label class="field" for="regions-text">
            Or paste or type them, a letter or number a cell
            <TextArea
              id="regions-text"
              rows={draft.needs.board.view.value.side}
              aria-invalid={fault !== undefined}
              value={text}
              onType={(text) => draft.choose({ text })}
            />
          </label>
        </div>
      )}
      <p class="fault" aria-live="polite">
        {fault}
      </p>
      <div class="button-row">
        <Button class="primary" enabled={fault === undefined} onClick={() => draft.use()}>
          Use these rules
        </Button>
        <Button
          class="snug"
          enabled={draft.changed.value !== undefined}
          onClick={() => draft.askToReset()}
        >
          Reset
        </Button>
      </div>
    </>
  );
}
