import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Strategy } from "../../engine/wasm";
import { PreferenceBox } from "../../game/PreferenceBox";
import { type Preference, type Preferences, THEMES, type Theme } from "../../game/preferences";
import { Checkbox } from "../../ui/Checkbox";
import type { DialogContent } from "../../ui/Dialog";
import { Select } from "../../ui/Select";

const LABELS: [Preference, string][] = [
  ["showsTimer", "Show the timer"],
  ["tidiesMarks", "Clear pencil marks as symbols are placed"],
  ["checksEntries", "Check my entries as I go"],
  ["isSymbolFirst", "Symbol first: choose a symbol on the keypad, then tap cells"],
];

const THEME_NAMES: Record<Theme, string> = {
  system: "As the system",
  light: "Light",
  dark: "Dark",
};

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
      <Select
        label="Theme"
        options={THEMES}
        nameOf={(theme) => THEME_NAMES[theme]}
        value={preferences.theme()}
        onChange={(theme) => preferences.chooseTheme(theme)}
      />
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
