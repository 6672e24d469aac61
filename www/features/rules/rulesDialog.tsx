import type { JSX } from "preact";
import { statementsFor } from "../../engine/wasm";
import { MixChoices } from "../../game/MixChoices";
import { Button } from "../../ui/Button";
import { Checkbox } from "../../ui/Checkbox";
import type { DialogContent } from "../../ui/Dialog";
import { plural } from "../../ui/format";
import { TextArea } from "../../ui/TextArea";
import { RegionPainter } from "./RegionPainter";
import { RulesForm, type RulesNeeds } from "./rulesForm";
import { Statements } from "./Statements";

export function rulesDialog(needs: RulesNeeds): DialogContent {
  return { title: "Rules", body: <Choices form={new RulesForm(needs)} /> };
}

export function paintRegions(needs: RulesNeeds): void {
  new RulesForm(needs).choose({ isJigsaw: true });
  needs.navigation.openDialog("rules");
}

function Choices({ form }: { form: RulesForm }): JSX.Element {
  const choices = form.choices.value;
  const { isJigsaw, isKiller, keepsLimits, text } = choices;
  const { cages, limitCount, side } = form.needs.board.view.value;
  const fault = form.fault.value;
  return (
    <>
      <MixChoices mix={choices} side={side} onChange={(changes) => form.choose(changes)}>
        {limitCount > 0 && (
          <Checkbox
            label="Limits"
            checked={keepsLimits}
            onChange={(keepsLimits) => form.choose({ keepsLimits })}
          />
        )}
      </MixChoices>
      {isJigsaw && (
        <div class="regions">
          <RegionPainter form={form} />
          <label class="field" for="regions-text">
            Or paste or type them, a letter or number a cell
            <TextArea
              id="regions-text"
              rows={side}
              aria-invalid={fault !== undefined}
              value={text}
              onType={(text) => form.choose({ text })}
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
        <Button class="primary" enabled={fault === undefined} onClick={() => form.use()}>
          Use these rules
        </Button>
        <Button
          class="snug"
          enabled={form.changed.value !== undefined}
          onClick={() => form.askToReset()}
        >
          Reset
        </Button>
      </div>
    </>
  );
}
