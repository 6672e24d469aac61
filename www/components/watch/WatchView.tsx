import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Strategy } from "../../generated/hexadoku";
import { useApp } from "../../state/app";
import { SEARCHES } from "../../state/comparing";
import { WATCH_EXAMPLES } from "../../state/examples";
import { Select } from "../Select";
import { Comparison } from "./Comparison";
import { Controls } from "./Controls";
import { LinksView } from "./LinksView";
import { MatrixView } from "./MatrixView";
import { SearchTree } from "./SearchTree";
import { Timeline } from "./Timeline";

export function WatchView(): JSX.Element {
  const app = useApp();
  const { board, comparing, watching } = app;
  const comparesNow = useSignal(false);
  const example = WATCH_EXAMPLES.find(({ puzzle }) => puzzle === board.puzzle.value);
  const toggleComparison = (): void => {
    comparesNow.value = !comparesNow.value;
    watching.pause();
    if (comparesNow.value) comparing.start();
    else comparing.stop();
  };
  return (
    <>
      <Controls />
      <Timeline />
      <div class="stage">
        {comparesNow.value ? (
          <Comparison />
        ) : (
          <>
            {board.side.value === 4 && <LinksView />}
            <MatrixView />
            <SearchTree />
          </>
        )}
      </div>
      <div class="watch-setup">
        <Select
          label="Search"
          hideLabel
          options={Object.keys(SEARCHES) as Strategy[]}
          nameOf={(strategy) => SEARCHES[strategy]}
          value={watching.strategy.value}
          onChange={(strategy) => {
            watching.strategy.value = strategy;
          }}
        />
        <Select
          label="Puzzle to watch"
          hideLabel
          options={[...(example ? [] : ["Your puzzle"]), ...WATCH_EXAMPLES.map(({ name }) => name)]}
          value={example?.name ?? "Your puzzle"}
          onChange={(chosen) => {
            const puzzle = WATCH_EXAMPLES.find(({ name }) => name === chosen)?.puzzle;
            comparesNow.value = false;
            if (puzzle) app.watch(puzzle);
          }}
        />
        <button
          type="button"
          class="small"
          aria-pressed={comparesNow.value}
          onClick={toggleComparison}
        >
          Compare
        </button>
      </div>
    </>
  );
}
