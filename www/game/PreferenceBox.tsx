import type { JSX } from "preact";
import { Checkbox } from "../ui/Checkbox";
import type { Preference, Preferences } from "./preferences";

interface PreferenceBoxProps {
  preferences: Preferences;
  name: Preference;
  label: string;
}

export function PreferenceBox({ preferences, name, label }: PreferenceBoxProps): JSX.Element {
  return (
    <Checkbox
      label={label}
      checked={preferences.get(name)}
      onChange={(checked) => preferences.set(name, checked)}
    />
  );
}
