import type { JSX } from "preact";
import { useApp } from "../../state/app";
import { Checkbox, PreferenceBox } from "../Checkbox";
import { Dialog } from "./Dialog";

export function SettingsDialog(): JSX.Element {
  const { strategy } = useApp().solving;
  return (
    <Dialog title="Settings">
      <PreferenceBox name="showsTimer" label="Show the timer" />
      <PreferenceBox name="tidiesMarks" label="Clear pencil marks as symbols are placed" />
      <PreferenceBox name="checksEntries" label="Check my entries as I go" />
      <Checkbox
        label="Solve with the slower textbook search"
        checked={strategy.value === "textbook"}
        onChange={(checked) => {
          strategy.value = checked ? "textbook" : "learning";
        }}
      />
    </Dialog>
  );
}
