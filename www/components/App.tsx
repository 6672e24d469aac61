import type { JSX } from "preact";
import { useApp } from "../state/app";
import { Actions } from "./Actions";
import { Alternatives } from "./Alternatives";
import { BoardView } from "./BoardView";
import { Keypad } from "./Keypad";
import { OpenDialog } from "./OpenDialog";
import { Settings } from "./Settings";
import { Status } from "./Status";
import { usePageInput } from "./usePageInput";

export function App(): JSX.Element {
  const { link, opening } = useApp();
  usePageInput();
  return (
    <div class="page">
      <header class="masthead">
        <h1>Hexadoku</h1>
        <button
          type="button"
          class="quiet"
          onClick={() => {
            opening.dialogIsOpen.value = true;
          }}
        >
          Open
        </button>
        <button type="button" class="quiet" onClick={() => link.copy()}>
          Copy link
        </button>
      </header>
      <main>
        <BoardView />
        <div class="panel">
          <Status />
          <Actions />
          <Alternatives />
          <Keypad />
          <Settings />
        </div>
      </main>
      {opening.dialogIsOpen.value && <OpenDialog />}
    </div>
  );
}
