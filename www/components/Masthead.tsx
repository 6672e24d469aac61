import type { JSX } from "preact";
import { useApp } from "../state/app";
import { Select } from "./Select";

export function Masthead(): JSX.Element {
  const { board, dialog } = useApp();
  const opener = (name: typeof dialog.value, label: string): JSX.Element => (
    <button
      type="button"
      class="quiet"
      onClick={() => {
        dialog.value = name;
      }}
    >
      {label}
    </button>
  );
  return (
    <header class="masthead">
      <h1>Hexadoku</h1>
      {opener("open", "Open")}
      {opener("share", "Share")}
      <Select
        label="Alphabet"
        hideLabel
        options={board.view.value.alphabets}
        value={board.alphabet.value}
        onChange={(alphabet) => board.play({ kind: "setAlphabet", alphabet })}
      />
    </header>
  );
}
