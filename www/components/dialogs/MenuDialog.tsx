import type { JSX } from "preact";
import { useApp } from "../../state/app";
import { ClearButton } from "../Actions";
import { Assists } from "../Assists";
import { AlphabetChoice, Commands } from "../Masthead";
import { Dialog } from "./Dialog";

/** What a small screen has no room for. */
export function MenuDialog(): JSX.Element {
  const { board } = useApp();
  return (
    <Dialog title="Menu">
      <p class="aside">For your own puzzle, Open it, or Clear the grid and type its clues.</p>
      <div class="menu">
        <Commands
          more={[
            ["rules", "Rules"],
            ["settings", "Settings"],
            ["help", "Help"],
          ]}
        />
        <ClearButton />
        <AlphabetChoice />
      </div>
      {board.mode.value === "play" && (
        <>
          <h3>This puzzle</h3>
          <Assists />
        </>
      )}
    </Dialog>
  );
}
