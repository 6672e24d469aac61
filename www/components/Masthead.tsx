import type { JSX } from "preact";
import { isCompact } from "../platform/screen";
import { type DialogName, useApp } from "../state/app";
import { IconButton } from "./Icon";
import { Modes } from "./Modes";
import { Select } from "./Select";

const COMMANDS: [DialogName, string][] = [
  ["new", "New"],
  ["open", "Open"],
  ["library", "My puzzles"],
  ["share", "Share"],
  ["print", "Print"],
];

export function Masthead(): JSX.Element {
  const { dialog } = useApp();
  const show = (name: DialogName) => (): void => {
    dialog.value = name;
  };
  return (
    <header class="masthead">
      <h1>Hexadoku</h1>
      {isCompact.value ? (
        <>
          <Modes />
          <IconButton icon="menu" label="Menu" onClick={show("menu")} />
        </>
      ) : (
        <>
          <Commands />
          <AlphabetChoice />
          <IconButton icon="help" label="Help" onClick={show("help")} />
          <IconButton icon="settings" label="Settings" onClick={show("settings")} />
        </>
      )}
    </header>
  );
}

export function Commands({ more = [] }: { more?: typeof COMMANDS }): JSX.Element {
  const { dialog } = useApp();
  return (
    <>
      {[...COMMANDS, ...more].map(([name, label]) => (
        <button
          key={name}
          type="button"
          onClick={() => {
            dialog.value = name;
          }}
        >
          {label}
        </button>
      ))}
    </>
  );
}

export function AlphabetChoice(): JSX.Element {
  const { board } = useApp();
  return (
    <Select
      label="Alphabet"
      hideLabel
      options={board.view.value.alphabets}
      value={board.alphabet.value}
      onChange={(alphabet) => board.setAlphabet(alphabet)}
    />
  );
}
