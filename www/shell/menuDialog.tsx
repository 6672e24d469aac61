import { Button } from "../ui/Button";
import type { DialogContent } from "../ui/Dialog";
import type { App } from "./app";
import { Alphabets, type Command, Commands, MAIN_COMMANDS } from "./Commands";

const OTHER_COMMANDS: Command[] = [
  ["rules", "Rules"],
  ["settings", "Settings"],
  ["help", "Help"],
];

/** What a small screen's masthead has no room for. */
export function menuDialog({ board, games, navigation: stage }: App): DialogContent {
  return {
    title: "Menu",
    body: (
      <div class="menu">
        <Button onClick={() => games.openEmpty(board.view.value.side)}>Type one in</Button>
        <Commands stage={stage} commands={[...MAIN_COMMANDS, ...OTHER_COMMANDS]} />
        <Alphabets stage={stage} />
      </div>
    ),
  };
}
