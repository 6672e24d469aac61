import type { JSX } from "preact";
import { algorithmX, LEARNING } from "./text";
import type { Watching } from "./watching";

/** The algorithm, with the line that it has just carried out lit. */
export function Listing({ watching }: { watching: Watching }): JSX.Element {
  const strategy = watching.settings.strategy.value;
  const isLearning = strategy === "learning";
  const line = watching.isRushing.value ? undefined : watching.readFrame.value?.line;
  return (
    <figure class="listing">
      <figcaption>{isLearning ? "The learning search" : "Algorithm X"}</figcaption>
      <ol>
        {(isLearning ? LEARNING : algorithmX(strategy)).map(([text, isIndented, ...lines]) => (
          <li
            key={text}
            data-indented={isIndented}
            aria-current={line && lines.includes(line) ? "step" : undefined}
          >
            {text}
          </li>
        ))}
      </ol>
    </figure>
  );
}
