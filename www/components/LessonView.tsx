import type { JSX } from "preact";
import type { Picture } from "../generated/hexadoku";
import { useApp } from "../state/app";
import { STAGE } from "../state/hinting";
import { variantOf } from "../state/wording";
import { CellText } from "./CellText";
import { IconButton } from "./Icon";

/** A hint or a step of a walk, below the status, which has its headline. */
export function LessonView(): JSX.Element | null {
  const { activities, board, hinting, lesson, walking } = useApp();
  const step = lesson.step.value;
  if (!step) {
    const isSlow = hinting.job.isSlow.value || walking.job.isSlow.value;
    return isSlow ? (
      <button type="button" onClick={() => activities.stopAll()}>
        Stop
      </button>
    ) : null;
  }
  const stage = lesson.stage.value;
  return (
    <section class="lesson" aria-label="The step">
      {walking.step.value ? <WalkControls /> : <HintControls />}
      <div class="lesson-text" aria-live="polite">
        {stage === STAGE.reason && <Reasons step={step} />}
        {stage >= STAGE.technique && (
          <details key={step.technique}>
            <summary>About this technique</summary>
            <p>{step.about}</p>
            {variantOf(board.view.value) !== "classic" && (
              <p>Here a diagonal counts as a line, and a window or region as a box.</p>
            )}
          </details>
        )}
      </div>
    </section>
  );
}

function HintControls(): JSX.Element {
  const { hinting, lesson } = useApp();
  const total = hinting.plan.value.length;
  return (
    <div class="controls">
      <p class="aside">
        {total > 1
          ? `Step ${hinting.applied.value + 1} of ${total} to the next symbol`
          : "One step to the next symbol"}
      </p>
      {hinting.stage.value === STAGE.reason && (
        <button type="button" class="small primary" onClick={() => hinting.apply()}>
          Apply
        </button>
      )}
      <IconButton icon="close" label="Close the hint" onClick={() => lesson.end()} />
    </div>
  );
}

function WalkControls(): JSX.Element {
  const { walking } = useApp();
  const [index, total] = [walking.index.value, walking.steps.value.length];
  const isGrowing = walking.job.isActive.value;
  return (
    <>
      <div class="controls">
        <p class="aside">
          Step {index + 1} of {total}
          {isGrowing && " so far"}
        </p>
        {isGrowing && (
          <button type="button" class="small" onClick={() => walking.job.stop()}>
            Stop
          </button>
        )}
        <IconButton
          icon="previous"
          label="Previous"
          enabled={index > 0}
          onClick={() => walking.goTo(index - 1)}
        />
        <IconButton
          icon="next"
          label="Next"
          enabled={index < total - 1}
          onClick={() => walking.goTo(index + 1)}
        />
        <IconButton icon="close" label="End the walk" onClick={() => walking.end()} />
      </div>
      <div class="button-row">
        <button type="button" class="small" onClick={() => walking.skipSingles()}>
          Skip the singles
        </button>
        <button type="button" class="small" onClick={() => walking.playFromHere()}>
          Play on from here
        </button>
      </div>
    </>
  );
}

function Reasons({ step }: { step: Picture }): JSX.Element {
  const { pointedReason } = useApp().lesson;
  const point = (index?: number): void => {
    pointedReason.value = step.arrows.some(({ reason }) => reason === index) ? index : undefined;
  };
  return (
    <>
      <ol class="reasons" onPointerLeave={(event) => event.pointerType === "mouse" && point()}>
        {step.reasons.map((reason, index) => (
          <li
            key={reason}
            data-pointed={pointedReason.value === index}
            onPointerEnter={() => point(index)}
          >
            <CellText text={reason} />
          </li>
        ))}
      </ol>
      <p>
        <b>
          <CellText text={step.conclusion} />
        </b>
      </p>
      {step.spots.some(({ role }) => role === "removedEarlier") && (
        <p class="aside">Grey struck symbols were ruled out by earlier steps.</p>
      )}
      {step.arrows.length > 0 && (
        <p class="aside">
          A solid arrow forces a symbol, and a dashed one rules one out. Point at a sentence to see
          its part.
        </p>
      )}
    </>
  );
}
