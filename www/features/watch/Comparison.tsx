import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/Button";
import { say, t } from "../../wording";
import type { Comparing } from "./comparing";

const MEASURES = ["placements", "deadEnds", "updates"] as const;
/** A full bar stands for ten to this power. */
const DECADES = 10;

/** The work that each search does on the same problem. */
export function Comparison({ comparing }: { comparing: Comparing }): JSX.Element {
  const runs = comparing.runs.filter(({ strategy }) => comparing.searches.value.includes(strategy));
  const section = useRef<HTMLElement>(null);
  // On a phone it may open out of view.
  useEffect(() => section.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <section ref={section} class="comparison" aria-label={t("watch-comparison")}>
      {MEASURES.map((measure) => (
        <table key={measure}>
          <caption>{t(`watch-figure-${measure}`)}</caption>
          <tbody>
            {runs.map(({ strategy, job }) => {
              const update = job.latest.value;
              const count = update?.report.counters?.[measure] ?? 0;
              const isUnfinished = !update?.done || update.stopped === true;
              const unreported = job.isActive.value ? "…" : t("watch-comparison-stopped");
              const figure = isUnfinished ? t("watch-comparison-over", { count }) : say(count);
              return (
                <tr key={strategy} data-unfinished={isUnfinished}>
                  <th scope="row">{t(`watch-search-${strategy}`)}</th>
                  <td class="bar">
                    <div
                      style={{
                        width: `${Math.min(100, (100 * Math.log10(count + 1)) / DECADES)}%`,
                      }}
                    />
                  </td>
                  <td>{update ? figure : unreported}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      ))}
      <p class="aside">
        {t("watch-comparison-key")}
        {comparing.isRunning.value && (
          <Button class="small" onClick={() => comparing.stop()}>
            {t("stop")}
          </Button>
        )}
      </p>
    </section>
  );
}
