import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Button, IconButton } from "./Button";

interface BannerProps {
  text: string;
  label: string;
  action: () => void;
}

/** News of the site itself, which outlasts any move. */
export function Banner({ text, label, action }: BannerProps): JSX.Element | null {
  const isDismissed = useSignal(false);
  const dismiss = (): void => {
    isDismissed.value = true;
  };
  if (isDismissed.value) return null;
  return (
    <div class="banner">
      <p role="alert">{text}</p>
      <Button class="small" onClick={action}>
        {label}
      </Button>
      <IconButton icon="close" label="Dismiss" onClick={dismiss} />
    </div>
  );
}
