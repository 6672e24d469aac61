import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Outcome } from "../generated/hexadoku";
import { useApp } from "../state/app";
import { VERDICTS } from "../state/status";
import { counted } from "../state/wording";
import { IconButton } from "./Icon";

const ROW_PIXELS = 32;
const ROWS_IN_VIEW = 4.5;
/** Rows drawn beyond the view, for scrolling and the Tab key to reach. */
const SPARE_ROWS = 10;

export function CollectionView(): JSX.Element | null {
  const { collection } = useApp();
  const total = collection.puzzles.value.length;
  if (total === 0) return null;
  const answered = collection.answered.value;
  const running = collection.isRunning.value;
  const totals = Object.entries(VERDICTS).flatMap(([verdict, name]) => {
    const count = collection.totals.value[verdict as Outcome["verdict"]];
    return count ? [`${name}: ${count.toLocaleString("en")}`] : [];
  });
  return (
    <section class="collection" aria-label="Puzzle list">
      <header>
        <h2>{counted(total, "puzzle")}</h2>
        {answered < total && (
          <button
            type="button"
            class="small"
            onClick={() => (running ? collection.stop() : collection.solveAll())}
          >
            {running ? "Stop" : "Solve all"}
          </button>
        )}
        {answered > 0 && !running && (
          <button type="button" class="small" onClick={() => collection.downloadAnswers()}>
            Download answers
          </button>
        )}
        <IconButton icon="close" label="Close the list" onClick={() => collection.replace([])} />
      </header>
      {(running || answered > 0) && answered < total && (
        <progress aria-label="Puzzles answered" max={total} value={answered} />
      )}
      <p class="aside" aria-live={running ? "off" : "polite"}>
        {totals.join(" · ")}
      </p>
      <PuzzleList key={collection.puzzles.value} />
    </section>
  );
}

/** Only the rows near the view exist, so that any length of list stays quick. */
function PuzzleList(): JSX.Element {
  const { board, collection, opening } = useApp();
  const topRow = useSignal(0);
  const puzzles = collection.puzzles.value;
  const first = Math.max(0, topRow.value - SPARE_ROWS);
  const current = opening.latest.value?.puzzle;
  return (
    <div
      class="puzzle-list"
      style={{ maxHeight: `${ROWS_IN_VIEW * ROW_PIXELS}px`, "--row": `${ROW_PIXELS}px` }}
      onScroll={({ currentTarget }) => {
        topRow.value = Math.floor(currentTarget.scrollTop / ROW_PIXELS);
      }}
    >
      <ol
        style={{
          height: `${puzzles.length * ROW_PIXELS}px`,
          paddingTop: `${first * ROW_PIXELS}px`,
        }}
      >
        {puzzles.slice(first, topRow.value + ROWS_IN_VIEW + SPARE_ROWS).map((puzzle, offset) => {
          const index = first + offset;
          const answer = collection.answerTo(index);
          return (
            <li key={index} aria-posinset={index + 1} aria-setsize={puzzles.length}>
              <button
                type="button"
                aria-current={puzzle === current && puzzle.grid === board.puzzle.value}
                onClick={() => opening.open(puzzle)}
              >
                <b>Puzzle {index + 1}</b> <span>{counted(puzzle.clues, "clue")}</span>{" "}
                <span>{answer && VERDICTS[answer.verdict]}</span>
              </button>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
