import type { JSX } from "preact";
import type { LanguageChoice } from "../../game/languageChoice";
import { PreferenceBox } from "../../game/PreferenceBox";
import { type Preference, type Preferences, THEMES } from "../../game/preferences";
import type { DialogContent } from "../../ui/Dialog";
import { Select } from "../../ui/Select";
import { type Message, msg, say, t } from "../../wording";
import { LanguageSelect } from "./LanguageSelect";

const LABELS: [Preference, Message][] = [
  ["showsTimer", msg("settings-timer")],
  ["tidiesMarks", msg("settings-tidy-marks")],
  ["checksEntries", msg("settings-check-entries")],
  ["isSymbolFirst", msg("settings-symbol-first")],
];

interface Needs {
  language: LanguageChoice;
  preferences: Preferences;
}

export function settingsDialog(needs: Needs): DialogContent {
  return { title: msg("command-settings"), body: <Settings needs={needs} /> };
}

function Settings({ needs: { language, preferences } }: { needs: Needs }): JSX.Element {
  return (
    <>
      <LanguageSelect language={language} />
      <Select
        label={t("settings-theme")}
        options={THEMES}
        nameOf={(theme) => t(`settings-theme-${theme}`)}
        value={preferences.theme()}
        onChange={(theme) => preferences.chooseTheme(theme)}
      />
      {LABELS.map(([name, label]) => (
        <PreferenceBox key={name} preferences={preferences} name={name} label={say(label)} />
      ))}
    </>
  );
}
