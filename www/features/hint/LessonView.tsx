import type { JSX } from "preact";
import type { Picture } from "../../engine/wasm";
import { CellText } from "../../ui/CellText";
import type { Lesson } from "./lesson";

/** A step's reasons, below the status, which has its headline. */
export function LessonView({ lesson }: { lesson: Lesson }): JSX.Element {
  const [step, told] = [lesson.step.value, lesson.told.value];
  const { extraHouses, mix } = lesson.needs.board.view.value;
  return (
    <div class="lesson-text" aria-live="polite">
      {told && <Reasons lesson={lesson} step={told} />}
      {step && lesson.depth.value !== "where" && (
        <details key={step.technique}>
          <summary>About this technique</summary>
          <p>{step.about}</p>
          {(extraHouses.length > 0 || mix.isJigsaw) && (
            <p>Here a diagonal counts as a line, and a window or region as a box.</p>
          )}
        </details>
      )}
    </div>
  );
}

function Reasons({ lesson, step }: { lesson: Lesson; step: Picture }): JSX.Element {
  const { needs, pointedReason } = lesson;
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
            <CellText text={reason} selection={needs.cursor} />
          </li>
        ))}
      </ol>
      <p>
        <b>
          <CellText text={step.conclusion} selection={needs.cursor} />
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
