import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface CheckboxProps {
  label: string;
  /** What it means, in small print. */
  note?: string | undefined;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Checkbox({ label, note, checked, onChange }: CheckboxProps): JSX.Element {
  const id = useId();
  const box = (
    <label class="checkbox">
      <input
        type="checkbox"
        aria-describedby={note && id}
        checked={checked}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
  );
  if (!note) return box;
  return (
    <div class="noted">
      {box}
      <small id={id}>{note}</small>
    </div>
  );
}
