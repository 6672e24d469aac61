import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { LESSON } from "./lesson";
import type { Watch } from "./watch";

interface PageProps {
  watch: Watch;
  page: number;
}

export function LessonCard({ watch, page }: PageProps): JSX.Element {
  const { title, text = "" } = LESSON[page] ?? {};
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.focus({ preventScroll: true }), []);
  // On a phone, the buttons that open a page are far below it.
  useEffect(() => {
    card.current?.scrollIntoView({ block: "nearest" });
  }, [page]);
  return (
    <section ref={card} class="guide" aria-label="The lesson" tabIndex={-1}>
      <header>
        <h2 aria-live="polite">
          <span>
            {page + 1} of {LESSON.length}
          </span>{" "}
          {title}
        </h2>
        <IconButton
          icon="previous"
          label="Previous page"
          enabled={page > 0}
          onClick={() => watch.openPage(page - 1)}
        />
        {watch.needs.device.isCompact.value ? (
          <IconButton
            icon="next"
            label="Skip this page"
            enabled={page + 1 < LESSON.length}
            onClick={() => watch.openPage(page + 1)}
          />
        ) : (
          <NextPage watch={watch} page={page} />
        )}
        <IconButton icon="close" label="Close the lesson" onClick={() => watch.closeLesson()} />
      </header>
      <p>{text.split("*").map((piece, at) => (at % 2 ? <dfn key={piece}>{piece}</dfn> : piece))}</p>
      <Task watch={watch} page={page} />
    </section>
  );
}

/** On a small screen the card scrolls away, so the task is repeated under the controls. */
export function LessonFoot({ watch, page }: PageProps): JSX.Element {
  return (
    <div class="lesson-foot">
      <div aria-hidden="true">
        <Task watch={watch} page={page} />
      </div>
      <NextPage watch={watch} page={page} />
    </div>
  );
}

function Task({ watch, page }: PageProps): JSX.Element {
  const isDone = isTaskDone(watch, page);
  return (
    <p class="task" data-done={isDone} aria-live="polite">
      {isDone ? <Icon name="good" /> : <b>Try it: </b>}
      {LESSON[page]?.[isDone ? "outcome" : "task"]}
    </p>
  );
}

function NextPage({ watch, page }: PageProps): JSX.Element {
  const isLast = page + 1 === LESSON.length;
  return (
    <Button
      class={isTaskDone(watch, page) ? "small primary" : "small"}
      onClick={() => (isLast ? watch.closeLesson() : watch.openPage(page + 1))}
    >
      {isLast ? "Finish" : "Next page"}
    </Button>
  );
}

function isTaskDone(watch: Watch, page: number): boolean {
  const { count, exact } = watch.solutions.found.value;
  const state = {
    frame: watch.watching.readFrame.value,
    isSolved: watch.status().tone === "good",
    isCompared: watch.comparing.isShown.value,
    total: exact ? count : undefined,
  };
  return LESSON[page]?.isDone(state) === true;
}
