import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Strategy } from "../../engine/wasm";
import { PreferenceBox } from "../../game/PreferenceBox";
import type { Preference, Preferences } from "../../game/preferences";
import { Checkbox } from "../../ui/Checkbox";
import type { DialogContent } from "../../ui/Dialog";

const LABELS: [Preference, string][] = [
  ["showsTimer", "Show the timer"],
  ["tidiesMarks", "Clear pencil marks as symbols are placed"],
  ["checksEntries", "Check my entries as I go"],
];

interface Needs {
  preferences: Preferences;
  /** The search that Solve uses. It is not stored, so that no later visit is slow by surprise. */
  strategy: Signal<Strategy>;
}

export function settingsDialog(needs: Needs): DialogContent {
  return { title: "Settings", body: <Settings needs={needs} /> };
}

function Settings({ needs: { preferences, strategy } }: { needs: Needs }): JSX.Element {
  return (
    <>
      {LABELS.map(([name, label]) => (
        <PreferenceBox key={name} preferences={preferences} name={name} label={label} />
      ))}
      <Checkbox
        label="Solve with the slower textbook search"
        checked={strategy.value === "textbook"}
        onChange={(checked) => {
          strategy.value = checked ? "textbook" : "learning";
        }}
      />
    </>
  );
}
