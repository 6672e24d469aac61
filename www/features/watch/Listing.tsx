import type { JSX } from "preact";
import type { Line, Strategy } from "../../engine/wasm";
import { type Message, msg, say, t } from "../../wording";
import type { Watch } from "./watch";

/** A line of an algorithm, whether it is indented, and the engine's names for it. */
type ListedLine = [text: Message, isIndented: boolean, ...lines: Line[]];

/** Colours and multiplicities each change a few lines. */
function algorithmX(strategy: Strategy, name: "watch-x" | "watch-c" | "watch-m"): ListedLine[] {
  const isMultiple = name === "watch-m";
  const own = (
    part: "solution" | "fewest" | "dead-end" | "cover" | "place" | "uncover",
  ): Message => (isMultiple ? msg(`watch-m.${part}`) : msg(`watch-x.${part}`));
  const others = (part: "cover-others" | "uncover-others"): Message =>
    ({
      "watch-x": msg(`watch-x.${part}`),
      "watch-c": msg(`watch-c.${part}`),
      "watch-m": msg(`watch-m.${part}`),
    })[name];
  const close: ListedLine[] = isMultiple ? [[msg("watch-m.close"), false, "close"]] : [];
  return [
    [own("solution"), false, "solution"],
    [strategy === "firstItem" ? msg("watch-x.first") : own("fewest"), false, "choose"],
    [own("dead-end"), false, "deadEnd"],
    [own("cover"), false, "cover"],
    [msg("watch-x.each"), false, "nextOption"],
    [own("place"), true, "force", "guess"],
    [others("cover-others"), true, "coverOthers"],
    [msg("watch-x.descend"), true, "descend"],
    [others("uncover-others"), true, "uncoverOthers"],
    [msg("watch-x.take-back"), true, "takeBack"],
    ...close,
    [own("uncover"), false, "uncover"],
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
export function Listing({ watch }: { watch: Watch }): JSX.Element {
  const [{ watching }, strategy, view] = [
    watch,
    watch.strategy.value,
    watch.programme.reading.view.value,
  ];
  const name = view?.hasMultiplicities ? "watch-m" : view?.hasColours ? "watch-c" : "watch-x";
  const isLearning = strategy === "learning";
  const line = watching.isRushing.value ? undefined : watching.readFrame.value?.line;
  return (
    <figure class="listing">
      <figcaption>{t(isLearning ? "watch-learning" : name)}</figcaption>
      <ol>
        {(isLearning ? LEARNING : algorithmX(strategy, name)).map(
          ([text, isIndented, ...lines]) => (
            <li
              key={text.id}
              data-indented={isIndented}
              aria-current={line && lines.includes(line) ? "step" : undefined}
            >
              {say(text)}
            </li>
          ),
        )}
      </ol>
    </figure>
  );
}
