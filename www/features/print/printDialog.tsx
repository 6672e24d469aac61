import type { JSX } from "preact";
import { SUBJECTS, subjectsOnOffer } from "../../game/drawing";
import type { Scope } from "../../game/scope";
import { Button } from "../../ui/Button";
import type { DialogContent } from "../../ui/Dialog";
import { Drawn } from "../../ui/Drawn";
import { Select } from "../../ui/Select";
import { msg, say, t } from "../../wording";
import type { Printing } from "./printing";

export function printDialog(printing: Printing, scope: Scope): DialogContent {
  printing.subject.value = "puzzle";
  scope.onEnd(() => {
    printing.subject.value = "progress";
  });
  return { title: msg("print-title"), body: <Preview printing={printing} /> };
}

function Preview({ printing }: { printing: Printing }): JSX.Element {
  const { needs, subject } = printing;
  return (
    <>
      <div class="button-row">
        <Select
          label={t("print-subject")}
          hideLabel
          options={subjectsOnOffer(needs)}
          nameOf={(option) => say(SUBJECTS[option])}
          value={subject.value}
          onChange={(option) => {
            subject.value = option;
          }}
        />
        <Button class="primary" onClick={() => needs.device.print()}>
          {t("print-page")}
        </Button>
      </div>
      <Drawn svg={printing.drawing()} />
    </>
  );
}
