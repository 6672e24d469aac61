import type { JSX } from "preact";
import { Button, IconButton } from "../../ui/Button";
import { Select } from "../../ui/Select";
import { t } from "../../wording";
import { GRAINS } from "./choices";
import type { Extra } from "./lesson";
import { Size } from "./Size";
import type { Watch } from "./watch";
import { SPEEDS, START, type Watching } from "./watching";

/** Every row keeps its place. One that does not apply is disabled, and the lesson leaves out those it has yet to explain. */
export function Controls({ watch }: { watch: Watch }): JSX.Element {
  const { comparing, editor, programme, watching } = watch;
  const { grain, strategy } = watching.settings;
  const canSearch =
    !editor.content.value && !watch.hasEmptyTray.value && programme.subject.value !== undefined;
  const usual: Extra[] = programme.problem.value
    ? ["search", "compare", "count"]
    : ["search", "compare"];
  const extras = watch.tasks.page.value ? (watch.tasks.page.value.extras ?? []) : usual;
  const enabled = canSearch && !programme.reading.status();
  const isMoving = watching.isPlaying.value || watching.isRushing.value;
  const isSolving = watch.solutions.isSlow.value;
  const solve = (
    <Button enabled={canSearch} onClick={() => watch.solve()}>
      {t("solve")}
    </Button>
  );
  const toggleComparison = (): void => {
    watching.pause();
    watch.solutions.hide();
    comparing.isShown.value = !comparing.isShown.value;
  };
  if (!watch.shows("search")) return <div class="transport">{solve}</div>;
  return (
    <div class="transport">
      <div class="button-row">
        <IconButton
          icon="first"
          label={t("watch-restart")}
          enabled={enabled}
          onClick={() => watching.goTo(START)}
        />
        <IconButton
          icon="previous"
          label={t("watch-step-back")}
          enabled={enabled}
          onClick={() => watching.stepBy(-1)}
        />
        <Button
          class="primary"
          enabled={enabled || isSolving}
          onClick={() => (isSolving ? watch.solutions.stop() : watching.toggle())}
        >
          {t(isSolving ? "stop" : isMoving ? "watch-pause" : "watch-run")}
        </Button>
        <Button enabled={enabled} onClick={() => watching.stepBy(1)}>
          {t("watch-step")}
        </Button>
        <IconButton
          icon="last"
          label={t("watch-to-end")}
          enabled={enabled}
          onClick={() => watching.runTo(undefined)}
        />
        {solve}
      </div>
      <div class="choices">
        <Button class="small" enabled={enabled} onClick={() => watching.runTo("guess")}>
          {t("watch-next-guess")}
        </Button>
        <Button class="small" enabled={enabled} onClick={() => watching.runTo("deadEnd")}>
          {t("watch-next-dead-end")}
        </Button>
        {watch.shows("grains") && (
          <Select
            label={t("watch-grain")}
            hideLabel
            options={GRAINS}
            nameOf={(each) => t(`watch-grain-${each}`)}
            value={grain.value}
            onChange={(chosen) => {
              grain.value = chosen;
            }}
          />
        )}
      </div>
      {extras.length > 0 && (
        <div class="choices">
          {extras.includes("size") && <Size watch={watch} />}
          {extras.includes("search") && (
            <Select
              label={t("watch-search")}
              hideLabel
              options={programme.searches.value}
              nameOf={(each) => t(`watch-search-${each}`)}
              value={watch.strategy.value}
              onChange={(chosen) => {
                strategy.value = chosen;
              }}
            />
          )}
          {extras.includes("compare") && (
            <Button
              class="small snug"
              enabled={canSearch}
              pressed={comparing.isShown.value}
              onClick={toggleComparison}
            >
              {t("watch-compare")}
            </Button>
          )}
          {extras.includes("count") && (
            <Button class="small snug" enabled={canSearch} onClick={() => watch.count()}>
              {t("watch-count")}
            </Button>
          )}
          {extras.includes("probe") && (
            <Button class="small snug" enabled={enabled} onClick={() => watch.probe()}>
              {t("watch-probe")}
            </Button>
          )}
        </div>
      )}
      {watch.page.value === undefined && <Topics watch={watch} />}
    </div>
  );
}

function Topics({ watch }: { watch: Watch }): JSX.Element {
  const { editor, programme } = watch;
  const topics = programme.listed();
  return (
    <div class="choices">
      <Select
        label={t("watch-topic")}
        hideLabel
        options={[...topics.map(({ name }) => name), "typed" as const]}
        nameOf={(name) => t(`watch-topic-${name}`)}
        value={editor.content.value ? "typed" : programme.topic.value.name}
        onChange={(chosen) => {
          const topic = topics.find(({ name }) => name === chosen);
          if (topic) watch.choose(topic);
          else watch.write();
        }}
      />
      <Button
        class="small snug"
        onClick={() => watch.openPage(watch.needs.watchSettings.lessonPage)}
      >
        {t("watch-take-lesson")}
      </Button>
    </div>
  );
}

export function Speed({ watching: { settings } }: { watching: Watching }): JSX.Element {
  const speed = settings.speed.value;
  const speedName = speed === Infinity ? t("watch-flat-out") : t("watch-per-second", { speed });
  return (
    <label class="speed">
      <span aria-hidden="true">{speedName}</span>
      <input
        type="range"
        aria-label={t("watch-speed")}
        aria-valuetext={speedName}
        max={SPEEDS.length - 1}
        value={SPEEDS.indexOf(speed)}
        onInput={({ currentTarget }) => {
          settings.speed.value = SPEEDS[currentTarget.valueAsNumber] ?? 1;
        }}
      />
    </label>
  );
}
