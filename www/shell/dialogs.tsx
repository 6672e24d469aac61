import { aidsDialog } from "../features/play/aidsDialog";
import type { DialogName } from "../game/navigation";
import type { Scope } from "../game/scope";
import type { DialogContent } from "../ui/Dialog";
import { Words } from "../ui/Words";
import { msg } from "../wording";
import type { App } from "./app";
import { deferred } from "./deferred";
import { menuDialog } from "./menuDialog";

export function dialogFor(app: App, name: DialogName, scope: Scope): DialogContent {
  if (name === "aids") return aidsDialog(app);
  if (name === "menu") return menuDialog(app);
  return deferred.code?.DIALOGS[name](app, scope) ?? fetching(app, name, scope);
}

/** It stands in for the dialog, so that no key reaches the board meanwhile, and Escape calls it off. */
function fetching({ navigation, notices }: App, name: DialogName, scope: Scope): DialogContent {
  const giveUp = (): void => {
    navigation.closeDialog();
    notices.show(deferred.failure);
  };
  scope.await(deferred.load(), () => navigation.openDialog(name), giveUp);
  return {
    title: msg("fetching-dialog"),
    body: (
      <p class="fetching">
        <Words of={msg("fetching-dialog.detail")} />
      </p>
    ),
  };
}
