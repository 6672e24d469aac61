import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../../wording";
import type { Watching } from "./watching";

/** The search's depth over time, which is also a slider to any step so far. */
export function Timeline({ watching }: { watching: Watching }): JSX.Element {
  /** The thumb follows the hand, even while the engine is still on its way. */
  const dragged = useSignal<number>();
  const { step = 0, furthest = 0, depths = [] } = watching.readFrame.value ?? {};
  const deepest = Math.max(0, ...depths.map(([, most]) => most));
  const area = (bound: 0 | 1): string =>
    `M0 0${depths.map((bucket) => `V${bucket[bound]}h1`).join("")}V0z`;
  const isSeeking = !watching.isPlaying.value && watching.job.isActive.value;
  return (
    <div class="timeline">
      <svg
        viewBox={`0 0 ${Math.max(1, depths.length)} ${Math.max(3, deepest)}`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <path d={area(1)} />
        <path d={area(0)} />
      </svg>
      <span aria-hidden="true">{t("watch-timeline-key", { deepest })}</span>
      <input
        type="range"
        aria-label={t("watch-timeline")}
        max={furthest}
        value={(isSeeking ? dragged.value : undefined) ?? step}
        onInput={({ currentTarget }) => {
          dragged.value = currentTarget.valueAsNumber;
          watching.goTo({ step: currentTarget.valueAsNumber, tick: 0 });
        }}
        onBlur={() => {
          dragged.value = undefined;
        }}
      />
    </div>
  );
}
