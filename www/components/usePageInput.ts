import { useLayoutEffect } from "preact/hooks";
import { useApp } from "../state/app";
import { pageAction, perform } from "../state/keys";

/** Shortcuts and pastes, wherever the focus is. */
export function usePageInput(): void {
  const app = useApp();
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const onKey = (event: KeyboardEvent): void => {
      if (!isInside(event, "dialog")) perform(event, pageAction(event, app));
    };
    const onPaste = (event: ClipboardEvent): void => {
      if (isInside(event, "textarea")) return;
      event.preventDefault();
      app.opening.openText(event.clipboardData?.getData("text/plain") ?? "", "paste");
    };
    addEventListener("keydown", onKey, options);
    addEventListener("paste", onPaste, { ...options, capture: true });
    return () => listening.abort();
  }, [app]);
}

function isInside({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}
