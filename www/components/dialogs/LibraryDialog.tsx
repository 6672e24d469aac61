import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { GameView } from "../../generated/hexadoku";
import { download } from "../../platform/files";
import { useApp } from "../../state/app";
import { exportGames, importFile } from "../../state/library/backup";
import type { KeptGame } from "../../state/library/keptGame";
import type { SetAside } from "../../state/library/library";
import { clockTime, counted, dateOf } from "../../state/wording";
import { Thumbnail } from "../board/GridPicture";
import { IconButton } from "../Icon";
import { Dialog } from "./Dialog";

const PAGE = 30;

export function LibraryDialog(): JSX.Element {
  const { library, switching } = useApp();
  const picker = useRef<HTMLInputElement>(null);
  const importButton = useRef<HTMLButtonElement>(null);
  const news = useSignal<{ text: string; deleted?: KeptGame }>({ text: "" });
  const shown = useSignal(PAGE);
  const games = library.games.value;
  const { deleted } = news.value;
  const remove = (kept: KeptGame): void => {
    switching.remove(kept);
    news.value = { text: `Deleted “${kept.about.value.name}”.`, deleted: kept };
    // The button that had the focus is gone.
    importButton.current?.focus();
  };
  const importPicked = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    const { headline, detail } = await importFile(library, file);
    news.value = { text: `${headline}. ${detail}` };
    input.value = "";
  };
  return (
    <Dialog title="My puzzles">
      <div class="library">
        {games.length === 0 && <p>A puzzle appears here with your first move in it.</p>}
        <ul>
          {library.setAside.value.map((record) => (
            <SetAsideRow key={record.key} record={record} />
          ))}
          {games.slice(0, shown.value).map((kept) => (
            <GameRow key={kept} kept={kept} onDelete={() => remove(kept)} />
          ))}
        </ul>
        {games.length > shown.value && (
          <button
            type="button"
            class="small"
            onClick={() => {
              shown.value += PAGE;
            }}
          >
            Show more
          </button>
        )}
      </div>
      <p class="aside">
        <span aria-live="polite">{news.value.text}</span>
        {deleted && (
          <button
            type="button"
            class="small"
            onClick={() => {
              library.add(deleted);
              news.value = { text: "" };
            }}
          >
            Bring it back
          </button>
        )}
      </p>
      <div class="button-row">
        <button
          type="button"
          aria-disabled={games.length === 0}
          onClick={() => games.length > 0 && exportGames(library)}
        >
          Export all
        </button>
        <button ref={importButton} type="button" onClick={() => picker.current?.click()}>
          Import
        </button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget }) => importPicked(currentTarget)}
        />
      </div>
    </Dialog>
  );
}

function GameRow({ kept, onDelete }: { kept: KeptGame; onDelete: () => void }): JSX.Element {
  const { board, dialog, library, preferences, switching } = useApp();
  const view = useComputed(() => kept.game.value.view()).value;
  // Apart from the timer's ticks, which would overwrite a name as it is typed.
  const name = useComputed(() => kept.about.value.name).value;
  const { savedAt, seconds } = kept.about.peek();
  const facts = [
    kept.trouble ? "Not saved" : dateOf(savedAt),
    preferences.get("showsTimer") && clockTime(seconds),
  ];
  return (
    <li aria-current={kept === board.kept.value}>
      <Thumbnail view={view} />
      <input
        type="text"
        aria-label="Name"
        title="Rename"
        maxLength={100}
        defaultValue={name}
        onChange={({ currentTarget }) => {
          currentTarget.value = currentTarget.value.trim() || name;
          library.describe(kept, { name: currentTarget.value });
        }}
      />
      <p class="facts">
        {progressOf(view)}
        <br />
        {facts.filter(Boolean).join(" · ")}
      </p>
      <div class="row-actions">
        <button
          type="button"
          class="small"
          aria-label={`Resume ${name}`}
          onClick={() => {
            switching.resume(kept);
            dialog.value = undefined;
          }}
        >
          Resume
        </button>
        <IconButton icon="bin" label={`Delete ${name}`} onClick={onDelete} />
      </div>
    </li>
  );
}

function progressOf({ cells, isComplete }: GameView): string {
  const count = (wanted: string): number => cells.filter(({ kind }) => kind === wanted).length;
  if (isComplete) return count("solved") > 0 ? "Solution shown" : "Finished";
  const [entries, clues] = [count("entry"), count("clue")];
  return entries > 0 ? `${entries} of ${cells.length - clues} filled` : counted(clues, "clue");
}

function SetAsideRow({ record }: { record: SetAside }): JSX.Element {
  const { library } = useApp();
  return (
    <li class="set-aside">
      <p>A saved puzzle is set aside. {record.fault}, and is kept as it was found.</p>
      <div class="row-actions">
        <button
          type="button"
          class="small"
          onClick={() => download("set-aside.json", [record.text])}
        >
          Download
        </button>
        <IconButton
          icon="bin"
          label="Delete the puzzle that is set aside"
          onClick={() => confirm("Delete it for good?") && library.discard(record)}
        />
      </div>
    </li>
  );
}
