import type { JSX } from "preact";
import { Button, type ButtonProps } from "./Button";
import { Icon, type IconName } from "./Icon";

/** A button with an icon over its name. */
export function Tool({ icon, children, ...button }: ButtonProps & { icon: IconName }): JSX.Element {
  return (
    <Button class="tool" {...button}>
      <Icon name={icon} />
      {children}
    </Button>
  );
}
