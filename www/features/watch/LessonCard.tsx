import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { t } from "../../wording";
import { LESSON, type LessonPage } from "./lesson";
import type { Watch } from "./watch";

interface PageProps {
  watch: Watch;
  page: number;
}

export function LessonCard({ watch, page }: PageProps): JSX.Element {
  const name = nameOf(page);
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.focus({ preventScroll: true }), []);
  // On a phone, the buttons that open a page are far below it.
  useEffect(() => {
    card.current?.scrollIntoView({ block: "nearest" });
  }, [page]);
  return (
    <section ref={card} class="guide" aria-label={t("lesson-region")} tabIndex={-1}>
      <header>
        <h2 aria-live="polite">
          <span>{t("lesson-position", { page: page + 1, pages: LESSON.length })}</span>{" "}
          {t(`lesson-page-${name}`)}
        </h2>
        <IconButton
          icon="previous"
          label={t("lesson-previous")}
          enabled={page > 0}
          onClick={() => watch.openPage(page - 1)}
        />
        {watch.needs.device.isCompact.value ? (
          <IconButton
            icon="next"
            label={t("lesson-skip")}
            enabled={page + 1 < LESSON.length}
            onClick={() => watch.openPage(page + 1)}
          />
        ) : (
          <NextPage watch={watch} page={page} />
        )}
        <IconButton icon="close" label={t("lesson-close")} onClick={() => watch.closeLesson()} />
      </header>
      <p>
        {t(`lesson-page-${name}.text`)
          .split("*")
          .map((piece, at) => (at % 2 ? <dfn key={at}>{piece}</dfn> : piece))}
      </p>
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
  const [isDone, hasOutcome] = [watch.tasks.isDone.value, watch.tasks.hasOutcome.value];
  return (
    <p class="task" data-done={isDone} aria-live="polite">
      {isDone ? <Icon name="good" /> : <b>{t("lesson-try")} </b>}
      {t(`lesson-page-${nameOf(page)}.${hasOutcome ? "outcome" : "task"}`)}
    </p>
  );
}

function NextPage({ watch, page }: PageProps): JSX.Element {
  const isLast = page + 1 === LESSON.length;
  return (
    <Button
      class={watch.tasks.isDone.value ? "small primary" : "small"}
      onClick={() => (isLast ? watch.closeLesson() : watch.openPage(page + 1))}
    >
      {t(isLast ? "lesson-finish" : "lesson-next")}
    </Button>
  );
}

function nameOf(page: number): LessonPage["name"] {
  return LESSON[page]?.name ?? "problem";
}
