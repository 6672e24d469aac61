import { useLayoutEffect } from "preact/hooks";
import { useApp } from "../state/app";
import { pageAction, perform } from "../state/keys";

/** Shortcuts, pastes and drops, wherever the focus is. */
export function usePageInput(): void {
  const app = useApp();
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const onKey = (event: KeyboardEvent): void => {
      if (!isInside(event, "dialog, textarea")) perform(event, pageAction(event, app));
    };
    const take = (data: DataTransfer | null): void => {
      // Spreadsheets put a picture of the cells beside their text.
      const [text, file] = [data?.getData("text/plain") ?? "", data?.files[0]];
      app.dialog.value = undefined;
      if (file && (text === "" || text.startsWith("file:") || text === file.name))
        void app.opening.openFile(file);
      else app.opening.openText({ text, origin: "paste" });
    };
    const onPaste = (event: ClipboardEvent): void => {
      // Regions would pass for a puzzle.
      if (
        app.dialog.value === "rules" ||
        isInside(event, "textarea, input[type=text]:not([readonly])")
      )
        return;
      event.preventDefault();
      take(event.clipboardData);
    };
    const onDrag = (event: DragEvent): void => {
      if (isInside(event, "textarea") && !event.dataTransfer?.types.includes("Files")) return;
      // Without this, the browser would leave the page to show the file.
      event.preventDefault();
      if (event.type === "drop") take(event.dataTransfer);
    };
    addEventListener("keydown", onKey, options);
    addEventListener("paste", onPaste, { ...options, capture: true });
    addEventListener("dragover", onDrag, options);
    addEventListener("drop", onDrag, options);
    return () => listening.abort();
  }, [app]);
}

function isInside({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}
