import type { JSX } from "preact";
import { isCompact } from "../platform/screen";
import { useApp } from "../state/app";
import { Actions } from "./Actions";
import { Advice } from "./Advice";
import { Banners } from "./Banners";
import { BoardView } from "./board/BoardView";
import { CollectionView } from "./CollectionView";
import { DraftView } from "./DraftView";
import { Dialogs } from "./dialogs/Dialogs";
import { Findings } from "./Findings";
import { Keypad } from "./Keypad";
import { LessonView } from "./LessonView";
import { Masthead } from "./Masthead";
import { Modes } from "./Modes";
import { usePaper } from "./Paper";
import { ReadAs } from "./ReadAs";
import { Status } from "./Status";
import { usePageInput } from "./usePageInput";
import { WatchView } from "./watch/WatchView";

export function App(): JSX.Element {
  const { board } = useApp();
  usePageInput();
  usePaper();
  const side = board.side.value;
  return (
    <>
      <Banners />
      <div
        class={isCompact.value ? "page compact" : "page"}
        data-wide={board.labels.value.some((label) => label.length > 1)}
        style={{
          "--side": side,
          "--box-side": Math.sqrt(side),
          "--half-side": Math.ceil(side / 2),
        }}
      >
        <Masthead />
        <main>
          <BoardView />
          <div class="panel">
            {!isCompact.value && <Modes />}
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
        <Dialogs />
      </div>
    </>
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
            <Advice />
            <ReadAs />
          </>
        )}
      </div>
      <Keypad />
    </>
  );
}
