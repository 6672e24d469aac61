import type { JSX } from "preact";
import { waysIn } from "../features/open/ways";
import type { DialogContent } from "../ui/Dialog";
import { msg } from "../wording";
import type { App } from "./app";
import { Alphabets, type Command, Commands, MAIN_COMMANDS } from "./Commands";

const OTHER_COMMANDS: Command[] = [
  ["rules", msg("rules")],
  // The icon leads someone who cannot read the menu to the choice of language.
  ["settings", msg("command-settings"), "language"],
  ["help", msg("command-help")],
];

/** What a small screen's masthead has no room for. */
export function menuDialog(app: App): DialogContent {
  return { title: msg("shell-menu"), body: <Menu app={app} /> };
}

function Menu({ app }: { app: App }): JSX.Element {
  const stage = app.navigation;
  return (
    <div class="menu">
      {waysIn(app)}
      <Commands stage={stage} commands={[...MAIN_COMMANDS, ...OTHER_COMMANDS]} />
      <Alphabets stage={stage} />
    </div>
  );
}
