import { newDialog } from "../features/generate/newDialog";
import { helpDialog } from "../features/help/helpDialog";
import { libraryDialog } from "../features/library/libraryDialog";
import { openDialog } from "../features/open/openDialog";
import { passedOverDialog } from "../features/open/passedOverDialog";
import { aidsDialog } from "../features/play/aidsDialog";
import { printDialog } from "../features/print/printDialog";
import { paintRegions, rulesDialog } from "../features/rules/rulesDialog";
import { settingsDialog } from "../features/settings/settingsDialog";
import { shareDialog } from "../features/share/shareDialog";
import type { DialogName } from "../game/navigation";
import type { Scope } from "../game/scope";
import type { DialogContent } from "../ui/Dialog";
import type { App } from "./app";
import { menuDialog } from "./menuDialog";

const DIALOGS: Record<DialogName, (app: App, scope: Scope) => DialogContent> = {
  aids: aidsDialog,
  help: helpDialog,
  library: libraryDialog,
  menu: menuDialog,
  new: (app, scope) =>
    newDialog({ ...app, paintRegions: () => paintRegions(app) }, scope, (made, alphabet) =>
      app.printing.printSheet(made, alphabet, scope),
    ),
  open: openDialog,
  passedOver: passedOverDialog,
  print: (app, scope) => printDialog(app.printing, scope),
  rules: rulesDialog,
  settings: settingsDialog,
  share: shareDialog,
};

export function dialogFor(app: App, name: DialogName, scope: Scope): DialogContent {
  return DIALOGS[name](app, scope);
}
