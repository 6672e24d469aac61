import type { JSX } from "preact";
import { type DialogName, useApp } from "../../state/app";
import { HelpDialog } from "./HelpDialog";
import { LibraryDialog } from "./LibraryDialog";
import { MenuDialog } from "./MenuDialog";
import { NewDialog } from "./NewDialog";
import { OpenDialog } from "./OpenDialog";
import { PrintDialog } from "./PrintDialog";
import { RulesDialog } from "./RulesDialog";
import { SettingsDialog } from "./SettingsDialog";
import { ShareDialog } from "./ShareDialog";

const DIALOGS: Record<DialogName, () => JSX.Element> = {
  help: HelpDialog,
  library: LibraryDialog,
  menu: MenuDialog,
  new: NewDialog,
  rules: RulesDialog,
  open: OpenDialog,
  print: PrintDialog,
  settings: SettingsDialog,
  share: ShareDialog,
};

export function Dialogs(): JSX.Element | null {
  const name = useApp().dialog.value;
  if (!name) return null;
  const Current = DIALOGS[name];
  return <Current />;
}
