import type { JSX } from "preact";
import type { Line, Strategy } from "../../engine/wasm";
import { type Message, msg, say, t } from "../../wording";
import type { Watching } from "./watching";

/** A line of an algorithm, whether it is indented, and the engine's names for it. */
type ListedLine = [text: Message, isIndented: boolean, ...lines: Line[]];

function algorithmX(strategy: Strategy): ListedLine[] {
  return [
    [msg("watch-x.solution"), false, "solution"],
    [msg(strategy === "firstItem" ? "watch-x.first" : "watch-x.fewest"), false, "choose"],
    [msg("watch-x.dead-end"), false, "deadEnd"],
    [msg("watch-x.cover"), false, "cover"],
    [msg("watch-x.each"), false, "nextOption"],
    [msg("watch-x.place"), true, "force", "guess"],
    [msg("watch-x.cover-others"), true, "coverOthers"],
    [msg("watch-x.descend"), true, "descend"],
    [msg("watch-x.uncover-others"), true, "uncoverOthers"],
    [msg("watch-x.take-back"), true, "takeBack"],
    [msg("watch-x.uncover"), false, "uncover"],
    [msg("watch-x.return"), false, "end"],
  ];
}

const LEARNING: ListedLine[] = [
  [msg("watch-learning.dead-end"), false, "deadEnd"],
  [msg("watch-learning.end"), true, "end"],
  [msg("watch-learning.learn"), true, "learn"],
  [msg("watch-learning.solution"), false, "solution"],
  [msg("watch-learning.take-back"), true, "takeBack", "nextOption"],
  [msg("watch-learning.force"), false, "force"],
  [msg("watch-learning.restart"), false, "restart"],
  [msg("watch-learning.guess"), false, "guess"],
  [msg("watch-learning.cover"), false, "coverOthers"],
  [msg("watch-learning.drop"), false, "drop"],
  [msg("watch-learning.repeat"), false, "descend"],
];

/** The algorithm, with the line that it has just carried out lit. */
export function Listing({ watching }: { watching: Watching }): JSX.Element {
  const strategy = watching.settings.strategy.value;
  const isLearning = strategy === "learning";
  const line = watching.isRushing.value ? undefined : watching.readFrame.value?.line;
  return (
    <figure class="listing">
      <figcaption>{t(isLearning ? "watch-learning" : "watch-x")}</figcaption>
      <ol>
        {(isLearning ? LEARNING : algorithmX(strategy)).map(([text, isIndented, ...lines]) => (
          <li
            key={text.id}
            data-indented={isIndented}
            aria-current={line && lines.includes(line) ? "step" : undefined}
          >
            {say(text)}
          </li>
        ))}
      </ol>
    </figure>
  );
}
