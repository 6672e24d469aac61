// The dialogs and screens that a visit can do without. They are loaded, with their styles, when one
// is first opened.

import "../features/draw/draw.css";
import "../features/generate/calendar.css";
import "../features/generate/generate.css";
import "../features/help/help.css";
import "../features/library/library.css";
import "../features/share/share.css";
import "../features/hint/study.css";
import "../features/times/times.css";
import "../features/watch/watch.css";
import "../features/watch/search.css";
import "../features/watch/matrix.css";
import "../features/watch/pictures.css";
import "../features/watch/theatre.css";
import "../features/watch/print.css";

import { h } from "preact";
import { calendarDialog } from "../features/generate/calendarDialog";
import { newDialog } from "../features/generate/newDialog";
import { helpDialog } from "../features/help/helpDialog";
import { techniquesDialog } from "../features/hint/techniquesDialog";
import { libraryDialog } from "../features/library/libraryDialog";
import { openDialog } from "../features/open/openDialog";
import { passedOverDialog } from "../features/open/passedOverDialog";
import { printDialog } from "../features/print/printDialog";
import { paintRegions, rulesDialog } from "../features/rules/rulesDialog";
import { settingsDialog } from "../features/settings/settingsDialog";
import { linkDialog } from "../features/share/linkDialog";
import { shareDialog } from "../features/share/shareDialog";
import { timesDialog } from "../features/times/timesDialog";
import { printMomentDialog } from "../features/watch/printMomentDialog";
import { Watch } from "../features/watch/watch";
import type { DialogName } from "../game/navigation";
import type { Scope } from "../game/scope";
import type { DialogContent } from "../ui/Dialog";
import type { App } from "./app";

export { Drawing } from "../features/draw/drawing";
export { Practising } from "../features/hint/practising";
export { Surveying } from "../features/hint/surveying";
export { Walking } from "../features/hint/walking";
export { Watch };

export const DIALOGS: Record<
  Exclude<DialogName, "aids" | "menu">,
  (app: App, scope: Scope) => DialogContent
> = {
  calendar: calendarDialog,
  help: helpDialog,
  library: libraryDialog,
  new: (app, scope) =>
    newDialog({ ...app, paintRegions: () => paintRegions(app) }, scope, (made, alphabet) =>
      app.printing.printSheet(made, alphabet, scope),
    ),
  open: openDialog,
  passedOver: passedOverDialog,
  print: (app, scope) => {
    const watch = watchOn(app);
    return watch ? printMomentDialog(watch) : printDialog(app.printing, scope);
  },
  rules: (app) => {
    const { current, tools } = app.scanner;
    const pixels = app.navigation.screen.value.name === "compare" && current.value?.straightened;
    return rulesDialog({ ...app, picture: tools && pixels && h(tools.Pixels, { pixels }) });
  },
  settings: settingsDialog,
  share: (app) => {
    const watch = watchOn(app);
    return watch ? linkDialog(app, watch.share()) : shareDialog(app);
  },
  techniques: techniquesDialog,
  times: timesDialog,
};

function watchOn(app: App): Watch | undefined {
  return app.navigation.screen.value.parts.find((part) => part instanceof Watch);
}
