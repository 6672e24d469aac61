import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Diagram } from "../../engine/wasm";
import { Button, IconButton } from "../../ui/Button";
import { Words } from "../../ui/Words";
import { msg, say, sentences, t } from "../../wording";
import { keyTo, keyToShortNames } from "./legend";
import type { Lesson } from "./lesson";

interface LessonProps {
  lesson: Lesson;
}

interface ViewProps extends LessonProps {
  /** What stands beside a chain's buttons. Like them, it stays in view while the words scroll. */
  children?: ComponentChildren;
  /** Further buttons. If there are several, they have a row of their own. */
  choices?: ComponentChildren;
}

/** A step's reasons, below the status, which has its headline. */
export function LessonView({ lesson, children, choices }: ViewProps): JSX.Element {
  const [step, told, link] = [lesson.step.value, lesson.told.value, lesson.link.value];
  const [place, count] = [lesson.place.value, lesson.links.value.length];
  const text = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (place === 0) text.current?.scrollTo(0, 0);
  }, [place, step]);
  return (
    <section class="lesson" aria-label={t("hinting-panel")} data-in-chain={link !== undefined}>
      <div class="lesson-controls">
        {count > 0 && (
          <>
            <IconButton
              icon="previous"
              label={t("hinting-previous-link")}
              enabled={place > 0}
              onClick={() => lesson.goToLink(place - 1)}
            />
            <IconButton
              icon="next"
              label={t("hinting-next-link")}
              enabled={place < count}
              onClick={() => lesson.goToLink(place + 1)}
            />
          </>
        )}
        {link && (
          <IconButton icon="last" label={t("hinting-conclude")} onClick={() => lesson.conclude()} />
        )}
        {children}
        {choices && <div class="choices">{choices}</div>}
      </div>
      <div class="lesson-text" ref={text}>
        <div aria-live="polite">{told && <Reasons lesson={lesson} step={told} />}</div>
        <Legend lesson={lesson} />
        {step && lesson.depth.value !== "where" && (
          <About key={step.name} lesson={lesson} step={step} />
        )}
      </div>
    </section>
  );
}

/** The links so far, and after the last of them the conclusion. */
function Reasons({ lesson, step }: LessonProps & { step: Diagram }): JSX.Element {
  const [links, place, { cursor }] = [lesson.links.value, lesson.place.value, lesson.needs];
  const current = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (place > 0) current.current?.scrollIntoView({ block: "nearest" });
  }, [place, step]);
  return (
    <>
      <ol class="links">
        {links.slice(0, place + 1).map((link, index) => (
          <li
            key={link.label}
            aria-current={index === place && "step"}
            data-inner={!step.links.includes(link)}
          >
            <div ref={index === place ? current : null}>
              <Button
                class="number"
                label={t("hinting-link", { label: link.label })}
                onClick={() => lesson.goToLink(index)}
              >
                {link.label}
              </Button>
              <p>
                <Words of={link.text} selection={cursor} />{" "}
                {link.inner.length > 0 && (
                  <Button class="small" onClick={() => lesson.toggle(link)}>
                    {t(lesson.isOpen(link) ? "hinting-fold" : "hinting-unfold")}
                  </Button>
                )}
              </p>
            </div>
          </li>
        ))}
      </ol>
      {place === links.length && (
        <div class="reasons" ref={current}>
          {step.reasons.map((reason, index) => (
            <p key={index}>
              <Words of={reason} selection={cursor} />
            </p>
          ))}
          <p>
            <b>
              <Words of={step.conclusion} selection={cursor} />
            </b>
          </p>
        </div>
      )}
    </>
  );
}

function Legend({ lesson }: LessonProps): JSX.Element {
  const [scene, names] = [lesson.scene.value, keyToShortNames(lesson.words())];
  const drawing = scene && say(keyTo(scene));
  return (
    <>
      {names && (
        <p class="aside">
          <Words
            of={sentences(names, msg("hinting-key-pointing"))}
            selection={lesson.needs.cursor}
          />
        </p>
      )}
      {drawing && <p class="aside">{drawing}</p>}
    </>
  );
}

/** The example is fetched when the fold is opened. The words do without it if that fails. */
function About({ lesson, step }: LessonProps & { step: Diagram }): JSX.Element {
  const [fetched, setFetched] = useState<typeof import("./Example")>();
  const { mix, sketch } = lesson.needs.view.value;
  return (
    <details
      onToggle={({ currentTarget }) => {
        // Beside a phone's keypad it opens below the fold.
        if (currentTarget.open) currentTarget.scrollIntoView({ block: "nearest" });
        import("./Example").then(setFetched, () => {});
      }}
    >
      <summary>{t("hinting-about")}</summary>
      <p>{say(step.about)}</p>
      {(sketch.through || sketch.shade || mix.isJigsaw) && <p>{t("hinting-about-variant")}</p>}
      {fetched && <fetched.Example of={step.name} scope={lesson.scope} />}
    </details>
  );
}
