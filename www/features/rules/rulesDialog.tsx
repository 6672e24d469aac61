import type { JSX } from "preact";
import { MixChoices } from "../../game/MixChoices";
import { statedNamesOf } from "../../game/rules";
import { Button } from "../../ui/Button";
import { Checkbox } from "../../ui/Checkbox";
import { type DialogContent, DialogFoot } from "../../ui/Dialog";
import { TextArea } from "../../ui/TextArea";
import { msg, say, t } from "../../wording";
import { RegionPainter } from "./RegionPainter";
import { RulesForm, type RulesNeeds } from "./rulesForm";
import { Statements } from "./Statements";

export function rulesDialog(needs: RulesNeeds): DialogContent {
  return { title: msg("rules"), body: <Choices form={new RulesForm(needs)} /> };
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
  const limits = keepsLimits && limitCount > 0 ? (["limits"] as const) : [];
  const statements = [...statedNamesOf(choices), ...limits].map((name) => ({
    title: msg(`rule-${name}`),
    statement: msg(`rule-${name}.statement`),
  }));
  const removesCages = !isKiller && cages.length > 0;
  const warning =
    fault ?? (removesCages && msg("rules-dialog-removes-cages", { count: cages.length }));
  return (
    <>
      <MixChoices mix={choices} side={side} onChange={(changes) => form.choose(changes)}>
        {limitCount > 0 && (
          <Checkbox
            label={t("rules-dialog-limits")}
            checked={keepsLimits}
            onChange={(keepsLimits) => form.choose({ keepsLimits })}
          />
        )}
      </MixChoices>
      <Button enabled={fault === undefined} onClick={() => form.use({ to: "draw" })}>
        {t("draw-open")}
      </Button>
      {isJigsaw && (
        <div class="regions">
          <RegionPainter form={form} />
          <label class="field" for="regions-text">
            {t("painter-text")}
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
        <Statements statements={statements} />
      </div>
      <DialogFoot>
        <p class="fault" aria-live="polite">
          {warning && say(warning)}
        </p>
        <div class="button-row">
          <Button class="primary" enabled={fault === undefined} onClick={() => form.use()}>
            {t("rules-dialog-use")}
          </Button>
          <Button
            class="snug"
            enabled={form.changed.value !== undefined}
            onClick={() => form.askToReset()}
          >
            {t("rules-dialog-reset")}
          </Button>
        </div>
      </DialogFoot>
    </>
  );
}
