import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { LESSON } from "./lesson";
import type { Watch } from "./watch";

export function LessonCard({ watch, page }: { watch: Watch; page: number }): JSX.Element | null {
  const content = LESSON[page];
  const card = useRef<HTMLElement>(null);
  // On a phone, the button that opens the lesson is far below it.
  useEffect(() => {
    card.current?.scrollIntoView({ block: "nearest" });
  }, [page]);
  if (!content) return null;
  const { comparing, solutions, watching } = watch;
  const { count, exact } = solutions.found.value;
  const isDone = content.isDone({
    frame: watching.readFrame.value,
    isSolved: watch.status().tone === "good",
    isCompared: comparing.isShown.value,
    total: exact ? count : undefined,
  });
  const close = (): void => {
    watch.page.value = undefined;
  };
  return (
    <section ref={card} class="guide" aria-label="The lesson">
      <header>
        <h2 aria-live="polite">
          <span>
            {page + 1} of {LESSON.length}
          </span>{" "}
          {content.title}
        </h2>
        <IconButton
          icon="previous"
          label="Previous page"
          enabled={page > 0}
          onClick={() => watch.openPage(page - 1)}
        />
        <Button
          class={isDone ? "small primary" : "small"}
          enabled={page + 1 < LESSON.length}
          onClick={() => watch.openPage(page + 1)}
        >
          Next page
        </Button>
        <IconButton icon="close" label="Close the lesson" onClick={close} />
      </header>
      <p>
        {content.text
          .split("*")
          .map((piece, at) => (at % 2 ? <dfn key={piece}>{piece}</dfn> : piece))}
      </p>
      <p class="task" data-done={isDone} aria-live="polite">
        {isDone ? <Icon name="good" /> : <b>Try it: </b>}
        {isDone ? content.outcome : content.task}
      </p>
    </section>
  );
}
