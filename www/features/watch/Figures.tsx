import type { JSX } from "preact";
import { msg, say, t } from "../../wording";
import type { Watching } from "./watching";

/** Of a deep search, the latest guesses are the ones that change. */
const MOST_GUESSES = 40;

/** The counters, and the open guesses from the newest. */
export function Figures({ watching }: { watching: Watching }): JSX.Element | null {
  const frame = watching.readFrame.value;
  if (!frame) return null;
  const { counters, guesses } = frame;
  const first = Math.max(0, guesses.length - MOST_GUESSES);
  const isOver = frame.line === "end";
  const depth = isOver ? Math.max(0, ...frame.depths.map(([, most]) => most)) : guesses.length;
  const figures = [
    ["placements", counters.placements],
    ["guesses", counters.guesses],
    ["deadEnds", counters.deadEnds],
    ["updates", counters.updates],
    [isOver ? "deepest" : "depth", depth],
  ] as const;
  return (
    <section class="figures" aria-label={t("watch-tree")}>
      <dl>
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt>{t(`watch-figure-${name}`)}</dt>
            <dd>{say(figure)}</dd>
          </div>
        ))}
      </dl>
      <ol reversed start={guesses.length} aria-label={t("watch-open-guesses")}>
        {guesses
          .slice(first)
          .map(({ text, untried, mayClose }, at) => (
            <li key={first + at}>
              <b>{say(text)}</b>{" "}
              <span>
                {t("watch-untried", {
                  options: mayClose ? [untried, msg("watch-no-more")].flat() : untried,
                })}
              </span>
            </li>
          ))
          .reverse()}
      </ol>
      {guesses.length === 0 && (
        <p class="aside">
          {isOver ? t("watch-run-over", { guesses: counters.guesses }) : t("watch-no-open-guess")}
        </p>
      )}
    </section>
  );
}
