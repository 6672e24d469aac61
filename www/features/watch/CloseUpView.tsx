import type { JSX } from "preact";
import { shortened } from "../../ui/format";
import { say, t } from "../../wording";
import type { Watching } from "./watching";

const LONGEST_NAME = 14;
const rightwards = (from: number, to: number, y: number): string =>
  `M${from} ${y}H${to}m-5 -3l5 3l-5 3`;
const leftwards = (from: number, to: number, y: number): string =>
  `M${from} ${y}H${to}m5 -3l-5 3l5 3`;
const OWN = leftwards(135, 101, 35) + rightwards(235, 269, 25);
const TO_IT = rightwards(100, 134, 25) + leftwards(270, 236, 35);
const PAST_IT = "M70 18V4H300V17m-3 -5l3 5l3 -5M300 42V56H70V43m-3 5l3 -5l3 5";

/** The node that has just been unlinked or relinked, between its neighbours, in a matrix of any size. */
export function CloseUpView({ watching }: { watching: Watching }): JSX.Element {
  const closeUp = watching.isRushing.value ? undefined : watching.readFrame.value?.closeUp;
  if (!closeUp || closeUp.isAlone) return <div class="close-up" />;
  const { before, own, after, isLinked } = closeUp;
  return (
    <svg
      class="close-up"
      viewBox="0 0 370 60"
      role="img"
      aria-label={t("watch-close-up", { before, own, after, linked: isLinked })}
    >
      {[before, own, after].map((name, place) => (
        <g key={place} data-out={place === 1 && !isLinked}>
          <rect x={1 + 134.5 * place} y="18" width="99" height="24" rx="4" />
          <text dy="0.35em" x={50 + 135 * place} y="30">
            {shortened(say(name), LONGEST_NAME)}
          </text>
        </g>
      ))}
      <path class={isLinked ? "pointer" : "pointer stale"} d={OWN} />
      <path class="pointer changed" d={isLinked ? TO_IT : PAST_IT} />
    </svg>
  );
}
