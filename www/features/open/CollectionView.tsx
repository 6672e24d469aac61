import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Verdict } from "../../engine/wasm";
import { givens, VERDICTS } from "../../game/names";
import { Button, IconButton } from "../../ui/Button";
import { facts, msg, say, t, type Value } from "../../wording";
import type { Collection } from "./collection";
import type { Opening } from "./opening";
import { isPuzzle } from "./places";

const ROW_PIXELS = 32;
const MOST_ROWS_IN_VIEW = 16.5;
/** Rows drawn beyond the view, for scrolling and the Tab key to reach. */
const SPARE_ROWS = 10;

interface CollectionProps {
  collection: Collection;
  opening: Opening;
}

export function CollectionView({ collection, opening }: CollectionProps): JSX.Element {
  const total = collection.readable;
  const unreadable = collection.places.length - total;
  const answered = collection.answered.value;
  const [changed, trouble] = [collection.mends.value.size, opening.listDraft.trouble()];
  const running = collection.isRunning.value;
  const totals = Object.entries(VERDICTS).map(([verdict, { headline }]) =>
    tally(headline, collection.totals.value[verdict as Verdict]),
  );
  return (
    <section class="collection" aria-label={t("list-name")}>
      <header>
        <h2>{t("list-heading", { count: collection.places.length })}</h2>
        {answered < total && (
          // A new button for each label, so that the second tap of a double tap is ignored.
          <Button
            key={running}
            class="small"
            onClick={() => (running ? collection.stop() : collection.solveAll())}
          >
            {t(running ? "stop" : "list-solve-all")}
          </Button>
        )}
        {answered > 0 && !running && (
          <Button class="small" onClick={() => collection.downloadAnswers()}>
            {t("list-download")}
          </Button>
        )}
        <IconButton icon="close" label={t("list-close")} onClick={() => opening.closeList()} />
      </header>
      {(running || answered > 0) && answered < total && (
        <progress aria-label={t("list-progress")} max={total} value={answered} />
      )}
      <p class="aside" aria-live={running ? "off" : "polite"}>
        {say(
          facts(
            ...totals,
            tally(msg("list-unreadable"), unreadable),
            tally(msg("list-changed"), changed),
          ),
        )}
      </p>
      {trouble && <p class="caution">{t(`list-not-kept-${trouble}`)}</p>}
      <PuzzleList key={collection} collection={collection} opening={opening} />
    </section>
  );
}

function tally(label: Value, count: number | undefined): Value | undefined {
  return count ? msg("list-tally", { label, count }) : undefined;
}

/** Only the rows near the view exist, so that any length of list stays quick. */
function PuzzleList({ collection, opening }: CollectionProps): JSX.Element {
  const topRow = useSignal(0);
  const { places } = collection;
  const first = Math.max(0, topRow.value - SPARE_ROWS);
  const current = opening.current.value?.index;
  const list = useRef<HTMLDivElement>(null);
  // After a reload, or a visit to another game, the open puzzle may be far down the list.
  useLayoutEffect(() => {
    const [element, top] = [list.current, (current ?? 0) * ROW_PIXELS];
    if (element && top + ROW_PIXELS > element.clientHeight) element.scrollTop = top - ROW_PIXELS;
  }, []);
  return (
    <div
      ref={list}
      class="puzzle-list"
      style={{ "--row": `${ROW_PIXELS}px`, "--most-rows": MOST_ROWS_IN_VIEW }}
      onScroll={({ currentTarget }) => {
        topRow.value = Math.floor(currentTarget.scrollTop / ROW_PIXELS);
      }}
    >
      <ol
        style={{
          height: `${places.length * ROW_PIXELS}px`,
          paddingTop: `${first * ROW_PIXELS}px`,
        }}
      >
        {places.slice(first, topRow.value + MOST_ROWS_IN_VIEW + SPARE_ROWS).map((place, offset) => {
          const index = first + offset;
          const answer = collection.answerTo(index);
          return (
            <li key={index} aria-posinset={index + 1} aria-setsize={places.length}>
              <button
                type="button"
                aria-current={index === current}
                onClick={() => opening.pick(index)}
              >
                <b>{t("list-puzzle", { number: index + 1 })}</b>{" "}
                {isPuzzle(place) ? (
                  <>
                    <span>
                      {collection.mends.value.has(index)
                        ? t("list-changed")
                        : say(givens(place.clues, place.cages))}
                    </span>{" "}
                    <span>{answer && say(VERDICTS[answer.verdict].headline)}</span>
                  </>
                ) : (
                  <>
                    <span>{t("list-line", { line: place.line ?? 1 })}</span>{" "}
                    <span class="unreadable">{t("list-unreadable")}</span>
                  </>
                )}
              </button>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
