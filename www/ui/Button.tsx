import type { ComponentChildren, JSX } from "preact";
import { Icon, type IconName } from "./Icon";

export interface ButtonProps {
  /** `primary`, `small`, `snug`, or a class of the caller's. */
  class?: string | undefined;
  /** Its name, where its text is not that. */
  label?: string;
  title?: string | undefined;
  enabled?: boolean;
  pressed?: boolean | undefined;
  onClick: () => void;
  children: ComponentChildren;
}

/** It is never `disabled`, because that would drop the keyboard's focus. */
export function Button({ enabled = true, ...button }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={button.class}
      title={button.title}
      aria-label={button.label}
      aria-disabled={!enabled || undefined}
      aria-pressed={button.pressed}
      onClick={() => enabled && button.onClick()}
    >
      {button.children}
    </button>
  );
}

type IconButtonProps = Pick<ButtonProps, "class" | "enabled" | "onClick" | "pressed"> & {
  icon: IconName;
  label: string;
};

export function IconButton({ icon, ...button }: IconButtonProps): JSX.Element {
  return (
    <Button class="square" title={button.label} {...button}>
      <Icon name={icon} />
    </Button>
  );
}
