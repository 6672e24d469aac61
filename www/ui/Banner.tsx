import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { say, t, type Value } from "../wording";
import { Button, IconButton } from "./Button";

interface BannerProps {
  text: Value;
  label: Value;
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
      <p role="alert">{say(text)}</p>
      <Button class="small" onClick={action}>
        {say(label)}
      </Button>
      <IconButton icon="close" label={t("shell-dismiss")} onClick={dismiss} />
    </div>
  );
}
