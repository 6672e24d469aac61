import { aidsDialog } from "../features/play/aidsDialog";
import type { DialogName } from "../game/navigation";
import type { Scope } from "../game/scope";
import type { DialogContent } from "../ui/Dialog";
import type { Message } from "../ui/message";
import type { App } from "./app";
import { menuDialog } from "./menuDialog";

const NOT_FETCHED: Message = {
  tone: "bad",
  headline: "That part of the page could not be fetched",
  detail: "Check your connection, and reload the page. The board is unchanged.",
};

let later: typeof import("./laterDialogs") | undefined;

export async function loadDialogs(): Promise<void> {
  later = await import("./laterDialogs");
}

export function dialogFor(app: App, name: DialogName, scope: Scope): DialogContent {
  if (name === "aids") return aidsDialog(app);
  if (name === "menu") return menuDialog(app);
  return later ? later.DIALOGS[name](app, scope) : fetching(app, name, scope);
}

/** It stands in for the dialog, so that no key reaches the board meanwhile, and Escape calls it off. */
function fetching({ navigation, notices }: App, name: DialogName, scope: Scope): DialogContent {
  let isClosed = false;
  scope.onEnd(() => {
    isClosed = true;
  });
  const giveUp = (): void => {
    navigation.closeDialog();
    notices.show(NOT_FETCHED);
  };
  loadDialogs().then(
    () => isClosed || navigation.openDialog(name),
    () => isClosed || giveUp(),
  );
  return { title: "One moment", body: <p class="fetching">Fetching this part of the page…</p> };
}
