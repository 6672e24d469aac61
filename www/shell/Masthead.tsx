import type { JSX } from "preact";
import { todayButton, WaysIn } from "../features/open/ways";
import { IconButton } from "../ui/Button";
import { msg, t } from "../wording";
import type { App } from "./app";
import { Alphabets, type Command, Commands, MAIN_COMMANDS } from "./Commands";
import { Modes } from "./Modes";

/** Scan is left out, since Open takes a picture too. */
const OTHER_WAYS: Command[] = [
  ["new", msg("command-new")],
  ["open", msg("command-open")],
];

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
          <Ways app={app} />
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

function Ways({ app }: { app: App }): JSX.Element | undefined {
  const stage = app.navigation;
  if (stage.first((part) => part instanceof WaysIn && part.isShown())) return undefined;
  return (
    <>
      {todayButton(app)}
      <Commands stage={stage} commands={OTHER_WAYS} />
    </>
  );
}
