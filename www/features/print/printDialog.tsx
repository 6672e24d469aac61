import type { JSX } from "preact";
import type { Scope } from "../../game/scope";
import { Button } from "../../ui/Button";
import { GridPicture } from "../../ui/board/GridPicture";
import type { DialogContent } from "../../ui/Dialog";
import { Select } from "../../ui/Select";
import type { Printing, Subject } from "./printing";

const SUBJECTS: Record<Subject, string> = {
  puzzle: "The puzzle",
  progress: "My progress",
  solution: "The solution",
};

export function printDialog(printing: Printing, scope: Scope): DialogContent {
  printing.subject.value = "puzzle";
  scope.onEnd(() => {
    printing.subject.value = "progress";
  });
  return { title: "Print", body: <Preview printing={printing} /> };
}

function Preview({ printing }: { printing: Printing }): JSX.Element {
  const { needs, subject } = printing;
  return (
    <>
      <div class="button-row">
        <Select
          label="What to print"
          hideLabel
          options={(Object.keys(SUBJECTS) as Subject[]).filter(
            (each) => each !== "solution" || needs.checking.solution.value,
          )}
          nameOf={(option) => SUBJECTS[option]}
          value={subject.value}
          onChange={(option) => {
            subject.value = option;
          }}
        />
        <Button class="primary" onClick={() => needs.device.print()}>
          Print this page
        </Button>
      </div>
      <div class="print-preview">
        <GridPicture view={printing.grid().view} />
      </div>
    </>
  );
}
