import type { JSX } from "preact";
import { IconButton } from "../ui/Button";
import { t } from "../wording";
import type { App } from "./app";
import { Alphabets, Commands, MAIN_COMMANDS } from "./Commands";
import { Modes } from "./Modes";

export function Masthead({ app }: { app: App }): JSX.Element {
  const stage = app.navigation;
  return (
    <header class="masthead">
      <h1>
        <span>{t("site-name")}</span>
      </h1>
      {app.device.isCompact.value ? (
        <>
          <Modes app={app} />
          <IconButton
            icon="menu"
            label={t("shell-menu")}
            onClick={() => stage.openDialog("menu")}
          />
        </>
      ) : (
        <>
          <Commands stage={stage} commands={MAIN_COMMANDS} />
          <Alphabets stage={stage} />
          <IconButton
            icon="help"
            label={t("command-help")}
            onClick={() => stage.openDialog("help")}
          />
          <IconButton
            icon="settings"
            label={t("command-settings")}
            onClick={() => stage.openDialog("settings")}
          />
        </>
      )}
    </header>
  );
}
