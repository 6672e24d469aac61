import type { JSX } from "preact";
import type { Counters } from "../../engine/wasm";
import { Button } from "../../ui/Button";
import { number } from "../../ui/format";
import type { Comparing } from "./comparing";
import { SEARCHES } from "./text";

const MEASURES: [keyof Counters, string][] = [
  ["placements", "Placements"],
  ["deadEnds", "Dead ends"],
  ["updates", "Link updates"],
];
/** A full bar stands for ten to this power. */
const DECADES = 10;

/** The work that each search does on the same problem. */
export function Comparison({ comparing }: { comparing: Comparing }): JSX.Element {
  return (
    <section class="comparison" aria-label="Comparison">
      {MEASURES.map(([measure, title]) => (
        <table key={measure}>
          <caption>{title}</caption>
          <tbody>
            {comparing.runs.map(({ strategy, job }) => {
              const update = job.latest.value;
              const count = update?.report.counters[measure] ?? 0;
              const isUnfinished = !update?.done || update.stopped === true;
              const unreported = job.isActive.value ? "…" : "stopped";
              return (
                <tr key={strategy} data-unfinished={isUnfinished}>
                  <th scope="row">{SEARCHES[strategy]}</th>
                  <td class="bar">
                    <div
                      style={{
                        width: `${Math.min(100, (100 * Math.log10(count + 1)) / DECADES)}%`,
                      }}
                    />
                  </td>
                  <td>{update ? `${isUnfinished ? "over " : ""}${number(count)}` : unreported}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      ))}
      <p class="aside">
        Each search looks for all solutions, or a Sudoku’s first two. A link update unlinks one
        node. The scale is logarithmic: each upright line stands for ten times as much. Each search
        gets three seconds, and a striped bar is unfinished.
        {comparing.isRunning.value && (
          <Button class="small" onClick={() => comparing.stop()}>
            Stop
          </Button>
        )}
      </p>
    </section>
  );
}
