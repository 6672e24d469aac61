import type { JSX } from "preact";
import { useApp } from "../state/app";
import { Actions } from "./Actions";
import { BoardView } from "./BoardView";
import { CollectionView } from "./CollectionView";
import { DraftView } from "./DraftView";
import { Findings } from "./Findings";
import { Keypad } from "./Keypad";
import { Masthead } from "./Masthead";
import { OpenDialog } from "./OpenDialog";
import { ReadAs } from "./ReadAs";
import { Settings } from "./Settings";
import { ShareDialog } from "./ShareDialog";
import { Status } from "./Status";
import { usePageInput } from "./usePageInput";

export function App(): JSX.Element {
  const { dialog, opening } = useApp();
  usePageInput();
  return (
    <div class="page">
      <Masthead />
      <main>
        <BoardView />
        <div class="panel">
          <Status />
          <Actions />
          {opening.draft.value ? (
            <DraftView draft={opening.draft.value} />
          ) : (
            <>
              <div class="details">
                <CollectionView />
                <Findings />
                <ReadAs />
                <Settings />
              </div>
              <Keypad />
            </>
          )}
        </div>
      </main>
      {dialog.value === "open" && <OpenDialog />}
      {dialog.value === "share" && <ShareDialog />}
    </div>
  );
}
