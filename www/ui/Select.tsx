import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { Icon, type IconName } from "./Icon";

interface SelectProps<T> {
  label: string;
  hideLabel?: boolean;
  icon?: IconName;
  options: readonly T[];
  nameOf?: (option: T) => string;
  /** The tag of an option that is not in the page's language. */
  languageOf?: (option: T) => string | undefined;
  value: T;
  onChange: (option: T) => void;
}

export function Select<T>({
  label,
  hideLabel,
  icon,
  options,
  nameOf = String,
  languageOf,
  value,
  onChange,
}: SelectProps<T>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={hideLabel ? "unseen" : undefined}>
        {icon && <Icon name={icon} />}
        {label}
      </label>
      <select
        id={id}
        value={String(value)}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex] as T)}
      >
        {options.map((option) => (
          <option key={String(option)} value={String(option)} lang={languageOf?.(option)}>
            {nameOf(option)}
          </option>
        ))}
      </select>
    </div>
  );
}
