// The controls that are in the masthead, or on a small screen in the menu.

import type { JSX } from "preact";
import type { DialogName } from "../game/navigation";
import { Button } from "../ui/Button";
import { Select } from "../ui/Select";
import type { Stage } from "./stage";

export type Command = [DialogName, label: string];

export const MAIN_COMMANDS: Command[] = [
  ["new", "New"],
  ["open", "Open"],
  ["library", "My puzzles"],
  ["share", "Share"],
  ["print", "Print"],
];

export function Commands({ stage, commands }: { stage: Stage; commands: Command[] }): JSX.Element {
  return (
    <>
      {commands.map(([name, label]) => (
        <Button key={name} onClick={() => stage.openDialog(name)}>
          {label}
        </Button>
      ))}
    </>
  );
}

export function Alphabets({ stage }: { stage: Stage }): JSX.Element {
  const { alphabet, alphabets } = stage.screen.value.view.value;
  return (
    <Select
      label="Alphabet"
      hideLabel
      options={alphabets}
      value={alphabet}
      onChange={(chosen) => stage.chooseAlphabet(chosen)}
    />
  );
}
