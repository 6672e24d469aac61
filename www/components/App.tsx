import type { JSX } from "preact";
import { useApp } from "../state/app";
import { Actions } from "./Actions";
import { BoardView } from "./BoardView";
import { CollectionView } from "./CollectionView";
import { DraftView } from "./DraftView";
import { Findings } from "./Findings";
import { Keypad } from "./Keypad";
import { LessonView } from "./LessonView";
import { Masthead } from "./Masthead";
import { Modes } from "./Modes";
import { OpenDialog } from "./OpenDialog";
import { ReadAs } from "./ReadAs";
import { Settings } from "./Settings";
import { ShareDialog } from "./ShareDialog";
import { Status } from "./Status";
import { usePageInput } from "./usePageInput";
import { WatchView } from "./watch/WatchView";

export function App(): JSX.Element {
  const { board, dialog } = useApp();
  usePageInput();
  return (
    <div class="page">
      <Masthead />
      <main>
        <BoardView />
        <div class="panel">
          <Modes />
          <Status />
          {board.isWatched.value ? (
            <WatchView />
          ) : (
            <>
              <Actions />
              <Workspace />
            </>
          )}
        </div>
      </main>
      {dialog.value === "open" && <OpenDialog />}
      {dialog.value === "share" && <ShareDialog />}
    </div>
  );
}

/** The part of the panel that changes with what the player is doing. */
function Workspace(): JSX.Element {
  const { lesson, opening } = useApp();
  if (opening.draft.value) return <DraftView draft={opening.draft.value} />;
  // A whole reason needs the keypad's room.
  if (lesson.told.value) return <LessonView />;
  return (
    <>
      <div class="details">
        <LessonView />
        {!lesson.step.value && (
          <>
            <CollectionView />
            <Findings />
            <ReadAs />
            <Settings />
          </>
        )}
      </div>
      <Keypad />
    </>
  );
}
