import type { JSX } from "preact";
import type { Strategy } from "../../engine/wasm";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Select";
import { Comparison } from "./Comparison";
import { LinksView } from "./LinksView";
import { Legend, MatrixView } from "./MatrixView";
import { SearchTree } from "./SearchTree";
import { Timeline } from "./Timeline";
import { EXAMPLE_NAMES, SEARCHES } from "./text";
import type { Watch } from "./watch";

export function WatchView({ watch }: { watch: Watch }): JSX.Element {
  const { comparing, example, watching } = watch;
  const { strategy } = watching.settings;
  const toggleComparison = (): void => {
    watching.pause();
    if (comparing.isShown.value) comparing.hide();
    else comparing.show();
  };
  return (
    <>
      <Timeline watching={watching} />
      <div class="choices">
        <Select
          label="Search"
          hideLabel
          options={Object.keys(SEARCHES) as Strategy[]}
          nameOf={(each) => SEARCHES[each]}
          value={strategy.value}
          onChange={(chosen) => {
            strategy.value = chosen;
          }}
        />
        <Select
          label="Puzzle to watch"
          hideLabel
          options={[undefined, ...EXAMPLE_NAMES.keys()]}
          nameOf={(puzzle) => EXAMPLE_NAMES.get(puzzle ?? "") ?? "Your puzzle"}
          value={example.value}
          onChange={(chosen) => {
            example.value = chosen;
          }}
        />
        <Button class="small" pressed={comparing.isShown.value} onClick={toggleComparison}>
          Compare
        </Button>
      </div>
      <div class="stage">
        {comparing.isShown.value ? (
          <Comparison comparing={comparing} />
        ) : (
          <>
            <LinksView watching={watching} />
            <MatrixView watching={watching} />
            <Legend watching={watching} />
            <SearchTree watching={watching} />
          </>
        )}
      </div>
    </>
  );
}
