import type { JSX } from "preact";
import { useApp } from "../state/app";
import { Icon } from "./Icon";

export function Keypad(): JSX.Element {
  const { board, cursor } = useApp();
  const side = board.side.value;
  return (
    <fieldset
      class="keypad"
      aria-label="Keypad"
      style={{ "--box-side": Math.sqrt(side), "--half-side": Math.ceil(side / 2) }}
      // The focus stays on the board, so that keys and keypad can be mixed.
      onMouseDown={(event) => event.preventDefault()}
    >
      <div class="symbols">
        {board.labels.value.map((label, symbol) => (
          <button key={label} type="button" onClick={() => cursor.type(symbol)}>
            {label}
          </button>
        ))}
      </div>
      <div class="button-row">
        <button type="button" onClick={() => cursor.backspace()}>
          <Icon name="erase" /> <span>Delete</span>
        </button>
        <button type="button" onClick={() => cursor.skip()}>
          <Icon name="skip" /> <span>Skip</span>
        </button>
      </div>
    </fieldset>
  );
}
