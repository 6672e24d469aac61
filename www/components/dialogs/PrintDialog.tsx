import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useApp } from "../../state/app";
import type { Subject } from "../../state/printing";
import { GridPicture } from "../board/GridPicture";
import { Select } from "../Select";
import { Dialog } from "./Dialog";

const SUBJECTS: Record<Subject, string> = {
  puzzle: "The puzzle",
  progress: "My progress",
  solution: "The solution",
};

export function PrintDialog(): JSX.Element {
  const { checking, printing } = useApp();
  const { subject } = printing;
  useLayoutEffect(() => {
    subject.value = "puzzle";
    return () => {
      subject.value = "progress";
    };
  }, [subject]);
  return (
    <Dialog title="Print">
      <div class="button-row">
        <Select
          label="What to print"
          hideLabel
          options={(Object.keys(SUBJECTS) as Subject[]).filter(
            (each) => each !== "solution" || checking.solution.value,
          )}
          nameOf={(option) => SUBJECTS[option]}
          value={subject.value}
          onChange={(option) => {
            subject.value = option;
          }}
        />
        <button type="button" class="primary" onClick={() => print()}>
          Print this page
        </button>
      </div>
      <GridPicture view={printing.grid().view} />
    </Dialog>
  );
}
