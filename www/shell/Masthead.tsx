import type { JSX } from "preact";
import { IconButton } from "../ui/Button";
import type { App } from "./app";
import { Alphabets, Commands, MAIN_COMMANDS } from "./Commands";
import { Modes } from "./Modes";

export function Masthead({ app }: { app: App }): JSX.Element {
  const stage = app.navigation;
  return (
    <header class="masthead">
      <h1>Hexadoku</h1>
      {app.device.isCompact.value ? (
        <>
          <Modes app={app} />
          <IconButton icon="menu" label="Menu" onClick={() => stage.openDialog("menu")} />
        </>
      ) : (
        <>
          <Commands stage={stage} commands={MAIN_COMMANDS} />
          <Alphabets stage={stage} />
          <IconButton icon="help" label="Help" onClick={() => stage.openDialog("help")} />
          <IconButton
            icon="settings"
            label="Settings"
            onClick={() => stage.openDialog("settings")}
          />
        </>
      )}
    </header>
  );
}
