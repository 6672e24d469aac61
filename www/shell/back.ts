// The browser's Back closes what is open, the topmost first, and Forward opens it again.

import { batch, computed, effect } from "@preact/signals";
import type { DialogName } from "../game/navigation";
import type { Overlay } from "../game/screen";
import type { App } from "./app";

/** The others belong to the moment in which they were opened, as a menu or a question does. */
const REOPENED: DialogName[] = [
  "calendar",
  "help",
  "library",
  "new",
  "open",
  "print",
  "rules",
  "settings",
  "share",
  "techniques",
  "times",
];

export function closeOverlaysOnBack(app: App): void {
  const { address, navigation: stage } = app;
  const overlays = computed((): Overlay[] => {
    const [dialog, question] = [stage.dialog.value, stage.question.value];
    return [
      stage.screen.value.asOverlay?.(),
      dialog && { name: dialog.name, close: () => stage.closeDialog() },
      question && { name: "question", close: () => stage.answer(false) },
    ].filter((overlay) => overlay !== undefined);
  });
  effect(() => {
    // A lesson that is reloaded keeps its entry while its code is fetched. Browsers skip an entry
    // that is added without a tap or a key.
    if (stage.screen.value.name === "fetch") return;
    address.setOverlays(overlays.value.map(({ name }) => name));
  });
  address.onOverlays((names) => {
    const open = overlays.value;
    batch(() => {
      for (const { close } of open.slice(names.length).reverse()) close();
      for (const name of names.slice(open.length)) reopen(app, name);
    });
  });
}

function reopen({ navigation, watchSettings }: App, name: string): void {
  const dialog = REOPENED.find((each) => each === name);
  if (dialog) navigation.openDialog(dialog);
  else if (name === "lesson")
    navigation.go({ to: "watch", input: { link: `lesson=${watchSettings.lessonPage + 1}` } });
}
