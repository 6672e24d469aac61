import type { JSX } from "preact";
import { useApp } from "../state/app";
import type { Preference } from "../state/preferences";

interface CheckboxProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Checkbox({ label, checked, onChange }: CheckboxProps): JSX.Element {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={checked}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
  );
}

export function PreferenceBox({ name, label }: { name: Preference; label: string }): JSX.Element {
  const { preferences } = useApp();
  return (
    <Checkbox
      label={label}
      checked={preferences.get(name)}
      onChange={(checked) => preferences.set(name, checked)}
    />
  );
}
