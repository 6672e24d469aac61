import type { JSX } from "preact";
import { number, plural } from "../../ui/format";
import type { Watching } from "./watching";

/** Of a deep search, the latest guesses are the ones that change. */
const MOST_GUESSES = 40;

/** The counters, and the path of open guesses. */
export function SearchTree({ watching }: { watching: Watching }): JSX.Element | null {
  const frame = watching.readFrame.value;
  if (!frame) return null;
  const { counters, guesses } = frame;
  const first = Math.max(0, guesses.length - MOST_GUESSES);
  const isOver = frame.line === "end";
  const figures = {
    Placements: counters.placements,
    Guesses: counters.guesses,
    "Dead ends": counters.deadEnds,
    "Link updates": counters.updates,
    ...(isOver
      ? { Deepest: Math.max(0, ...frame.depths.map(([, most]) => most)) }
      : { Depth: guesses.length }),
  };
  return (
    <section class="tree" aria-label="The search">
      <dl>
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{number(figure)}</dd>
          </div>
        ))}
      </dl>
      <ol start={first + 1} aria-label="Open guesses">
        {guesses.slice(first).map(({ text, untried }, depth) => (
          <li key={first + depth}>
            <b>{text}</b> <span>{untried ? `or ${untried}` : "(no other left)"}</span>
          </li>
        ))}
      </ol>
      {guesses.length === 0 && (
        <p class="aside">{isOver ? summary(counters.guesses) : "No guess is open."}</p>
      )}
    </section>
  );
}

function summary(guesses: number): string {
  if (guesses === 0) return "The run is over, and needed no guess.";
  return `The run is over. It made ${plural(guesses, "# guess", "# guesses")}, and settled each.`;
}
