import type { JSX } from "preact";
import { statementsFor } from "../../engine/wasm";
import { MixChoices } from "../../game/MixChoices";
import { Button } from "../../ui/Button";
import { Checkbox } from "../../ui/Checkbox";
import type { DialogContent } from "../../ui/Dialog";
import { plural } from "../../ui/format";
import { TextArea } from "../../ui/TextArea";
import { RegionPainter } from "./RegionPainter";
import { RulesDraft, type RulesNeeds } from "./rulesDraft";
import { Statements } from "./Statements";

export function rulesDialog(needs: RulesNeeds): DialogContent {
  return { title: "Rules", body: <Choices draft={new RulesDraft(needs)} /> };
}

export function paintRegions(needs: RulesNeeds): void {
  new RulesDraft(needs).choose({ isJigsaw: true });
  needs.navigation.openDialog("rules");
}

function Choices({ draft }: { draft: RulesDraft }): JSX.Element {
  const choices = draft.choices.value;
  const { isJigsaw, isKiller, keepsLimits, text } = choices;
  const { cages, limitCount, side } = draft.needs.board.view.value;
  const fault = draft.fault.value;
  return (
    <>
      <MixChoices mix={choices} side={side} onChange={(changes) => draft.choose(changes)}>
        {limitCount > 0 && (
          <Checkbox
            label="Limits"
            checked={keepsLimits}
            onChange={(keepsLimits) => draft.choose({ keepsLimits })}
          />
        )}
      </MixChoices>
      {isJigsaw && (
        <div class="regions">
          <RegionPainter draft={draft} />
          <label class="field" for="regions-text">
            Or paste or type them, a letter or number a cell
            <TextArea
              id="regions-text"
              rows={side}
              aria-invalid={fault !== undefined}
              value={text}
              onType={(text) => draft.choose({ text })}
            />
          </label>
        </div>
      )}
      <div class="in-force">
        <Statements statements={statementsFor(choices, keepsLimits && limitCount > 0)} />
      </div>
      <p class="fault" aria-live="polite">
        {fault ??
          (!isKiller &&
            cages.length > 0 &&
            plural(
              cages.length,
              "This removes the cage. Undo brings it back.",
              "This removes all # cages. Undo brings them back.",
            ))}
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
