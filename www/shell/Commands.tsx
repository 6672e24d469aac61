// The controls that are in the masthead, or on a small screen in the menu.

import type { JSX } from "preact";
import type { DialogName } from "../game/navigation";
import { Button } from "../ui/Button";
import { Icon, type IconName } from "../ui/Icon";
import { Select } from "../ui/Select";
import { type Message, msg, say, t } from "../wording";
import type { Stage } from "./stage";

export type Command = [DialogName, label: Message, icon?: IconName];

export const MAIN_COMMANDS: Command[] = [
  ["library", msg("command-library")],
  ["share", msg("command-share")],
  ["print", msg("command-print")],
];

export function Commands({ stage, commands }: { stage: Stage; commands: Command[] }): JSX.Element {
  return (
    <>
      {commands.map(([name, label, icon]) => (
        <Button key={name} onClick={() => stage.openDialog(name)}>
          {icon && <Icon name={icon} />}
          {say(label)}
        </Button>
      ))}
    </>
  );
}

export function Alphabets({ stage }: { stage: Stage }): JSX.Element {
  const { alphabet, alphabets } = stage.screen.value.view.value;
  return (
    <Select
      label={t("shell-alphabet")}
      hideLabel
      options={alphabets}
      value={alphabet}
      onChange={(chosen) => stage.chooseAlphabet(chosen)}
    />
  );
}
