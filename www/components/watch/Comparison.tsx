import type { JSX } from "preact";
import type { Counters } from "../../generated/hexadoku";
import { useApp } from "../../state/app";
import { SEARCHES } from "../../state/comparing";

const MEASURES: [keyof Counters, string][] = [
  ["placements", "Placements"],
  ["deadEnds", "Dead ends"],
  ["updates", "Link updates"],
];
/** A full bar stands for ten to this power. */
const DECADES = 10;

/** The work that each search does on the same puzzle. */
export function Comparison(): JSX.Element {
  const { comparing } = useApp();
  return (
    <section class="comparison" aria-label="Comparison">
      {MEASURES.map(([measure, title]) => (
        <table key={measure}>
          <caption>{title}</caption>
          <tbody>
            {comparing.runs.map(({ strategy, job }) => {
              const progress = job.progress.value;
              const count = progress?.report.counters[measure] ?? 0;
              const isUnfinished = progress?.report.outcome.verdict === "undecided";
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
                  <td>
                    {isUnfinished && "over "}
                    {count.toLocaleString("en")}
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      ))}
      <p class="aside">
        Each line is ten times the last. A striped bar has not finished: a search gets three
        seconds.
        {comparing.isRunning.value && (
          <button type="button" class="small" onClick={() => comparing.stop()}>
            Stop
          </button>
        )}
      </p>
    </section>
  );
}
