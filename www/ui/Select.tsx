import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface SelectProps<T> {
  label: string;
  hideLabel?: boolean;
  options: readonly T[];
  nameOf?: (option: T) => string;
  value: T;
  onChange: (option: T) => void;
}

export function Select<T>({
  label,
  hideLabel,
  options,
  nameOf = String,
  value,
  onChange,
}: SelectProps<T>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={hideLabel ? "unseen" : undefined}>
        {label}
      </label>
      <select
        id={id}
        value={String(value)}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex] as T)}
      >
        {options.map((option) => (
          <option key={String(option)} value={String(option)}>
            {nameOf(option)}
          </option>
        ))}
      </select>
    </div>
  );
}
