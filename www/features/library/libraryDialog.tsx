import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameName, GameView } from "../../engine/wasm";
import { nameOf } from "../../game/library/gameName";
import type { KeptGame } from "../../game/library/keptGame";
import type { SetAside } from "../../game/library/library";
import { givensOf } from "../../game/names";
import type { Scope } from "../../game/scope";
import { Button, IconButton } from "../../ui/Button";
import { Thumbnail } from "../../ui/board/GridPicture";
import type { DialogContent } from "../../ui/Dialog";
import { FileButton } from "../../ui/FileButton";
import { clockTime } from "../../ui/format";
import { question, type Status } from "../../ui/status";
import { facts, msg, say, sentences, t, type Value } from "../../wording";
import { inUse } from "../../wording/language";
import { exportGames, importFile } from "./backup";
import { Shelf, type ShelfNeeds } from "./shelf";

const PAGE = 30;

interface RowProps {
  shelf: Shelf;
  kept: KeptGame;
}

export function libraryDialog(needs: ShelfNeeds, scope: Scope): DialogContent {
  return { title: msg("library-title"), body: <List shelf={new Shelf(needs, scope)} /> };
}

function List({ shelf }: { shelf: Shelf }): JSX.Element {
  const { files, library, navigation, times } = shelf.needs;
  const news = useSignal<Status>();
  const shown = useSignal(PAGE);
  const rows = shelf.rows.value;
  const showMore = (): void => {
    shown.value += PAGE;
  };
  const importPicked = async (file: File): Promise<void> => {
    news.value = await importFile(shelf.needs, files, file);
  };
  return (
    <>
      <div class="library">
        {rows.length === 0 && <p>{t("library-empty")}</p>}
        <ul>
          {library.setAside.value.map((record) => (
            <SetAsideRow key={record.key} needs={shelf.needs} record={record} />
          ))}
          {rows.slice(0, shown.value).map((kept) => (
            <GameRow key={kept} shelf={shelf} kept={kept} />
          ))}
        </ul>
        {rows.length > shown.value && (
          <Button class="small" onClick={showMore}>
            {t("library-show-more")}
          </Button>
        )}
      </div>
      <p class="import-news" aria-live="polite" data-tone={news.value?.tone}>
        {news.value ? (
          <>
            <strong>{say(news.value.headline)}</strong> {say(news.value.detail ?? "")}
          </>
        ) : (
          t("library-export-first")
        )}
      </p>
      <div class="button-row">
        <Button
          enabled={library.games.value.length + times.all.value.length > 0}
          onClick={() => exportGames(shelf.needs, files)}
        >
          {t("library-export-all")}
        </Button>
        <FileButton onPick={importPicked}>{t("library-import")}</FileButton>
        <Button onClick={() => navigation.openDialog("times")}>{t("times-title")}</Button>
      </div>
    </>
  );
}

function GameRow({ shelf, kept }: RowProps): JSX.Element {
  const { board, games, library, preferences } = shelf.needs;
  const row = useRef<HTMLLIElement>(null);
  const isDeleted = !library.has(kept);
  // The game changes in place, so this reads `about`, which is replaced at each change, to be
  // rerun.
  const view = useComputed(() => kept.about.value && kept.game.value.view()).value;
  const { savedAt, seconds } = kept.about.value;
  const name = nameOf(kept.about.value.name);
  const hasTwin = library.games.value.some((it) => it !== kept && it.sharedId === kept.sharedId);
  const time = new Date(savedAt).toLocaleTimeString(inUse.value?.tag, { timeStyle: "short" });
  const hadFocus = row.current?.contains(document.activeElement);
  // The button that had the focus is gone.
  useLayoutEffect(() => {
    if (hadFocus) row.current?.querySelector("button")?.focus();
  }, [isDeleted]);

  if (isDeleted)
    return (
      <li ref={row} class="deleted">
        <Thumbnail view={view} />
        <p aria-live="polite">{t("library-deleted", { name })}</p>
        <Button class="small" onClick={() => shelf.bringBack(kept)}>
          {t("library-bring-back")}
        </Button>
      </li>
    );
  return (
    <li ref={row} aria-current={kept === board.kept.value}>
      <Thumbnail view={view} />
      <NameField shelf={shelf} kept={kept} />
      <p class="facts">
        {say(progressOf(view))}
        <br />
        {say(
          facts(
            kept.trouble.value ? msg("library-not-saved") : new Date(savedAt),
            hasTwin && msg("library-copy", { time }),
            preferences.get("showsTimer") && clockTime(seconds),
          ),
        )}
      </p>
      <div class="row-actions">
        <Button
          class="small"
          label={t("library-resume-named", { name })}
          onClick={() => games.open(kept)}
        >
          {t("library-resume")}
        </Button>
        <IconButton
          icon="bin"
          label={t("library-delete", { name })}
          onClick={() => shelf.remove(kept)}
        />
      </div>
    </li>
  );
}

function progressOf(view: GameView): Value {
  const { clueCount, entryCount, cells, standing } = view;
  return {
    fresh: givensOf(view),
    underWay: msg("library-filled", { filled: entryCount, total: cells.length - clueCount }),
    won: msg("library-finished"),
    shown: msg("library-solution-shown"),
  }[standing];
}

/**
 * The name is saved, trimmed, at each key. The field shows it as typed until it loses the focus.
 */
function NameField({ shelf, kept }: RowProps): JSX.Element {
  const { name } = kept.about.value;
  const editing = useSignal<{ typed: string; before: GameName }>();
  return (
    <input
      type="text"
      aria-label={t("library-name")}
      title={t("library-name.title")}
      maxLength={100}
      value={editing.value?.typed ?? say(nameOf(name))}
      onInput={({ currentTarget: { value: typed } }) => {
        editing.value = { typed, before: editing.value?.before ?? name };
        shelf.rename(kept, typed, editing.value.before);
      }}
      onBlur={() => {
        editing.value = undefined;
      }}
    />
  );
}

function SetAsideRow({ needs, record }: { needs: ShelfNeeds; record: SetAside }): JSX.Element {
  const { files, library, navigation } = needs;
  const discard = (): void =>
    navigation.ask({
      ...question("library-discard-question"),
      onYes: () => library.discard(record),
    });
  return (
    <li class="set-aside">
      <p>{say(sentences(msg("library-set-aside"), record.fault))}</p>
      <div class="row-actions">
        <Button class="small" onClick={() => files.download("set-aside.json", record.text)}>
          {t("library-download")}
        </Button>
        <IconButton icon="bin" label={t("library-discard")} onClick={discard} />
      </div>
    </li>
  );
}
