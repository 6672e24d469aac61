import type { JSX } from "preact";
import type { Grain, Strategy } from "../../engine/wasm";
import { Button, IconButton } from "../../ui/Button";
import { number } from "../../ui/format";
import { Select } from "../../ui/Select";
import { GRAINS, SEARCHES } from "./text";
import { TYPED_NAME } from "./topics";
import type { Watch } from "./watch";
import { SPEEDS, START, type Watching } from "./watching";

/** Every row keeps its place. One that does not apply is disabled, and the lesson leaves out those it has yet to explain. */
export function Controls({ watch }: { watch: Watch }): JSX.Element {
  const { comparing, editor, programme, watching } = watch;
  const { grain, strategy } = watching.settings;
  const canSearch = !editor.content.value && programme.subject.value !== undefined;
  const isProblem = programme.problem.value !== undefined;
  const enabled = canSearch && !programme.reading.status();
  const isMoving = watching.isPlaying.value || watching.isRushing.value;
  const solve = (
    <Button enabled={canSearch} onClick={() => watch.solve()}>
      Solve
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
          label="Restart"
          enabled={enabled}
          onClick={() => watching.goTo(START)}
        />
        <IconButton
          icon="previous"
          label="Step back"
          enabled={enabled}
          onClick={() => watching.stepBy(-1)}
        />
        <Button class="primary" enabled={enabled} onClick={() => watching.toggle()}>
          {isMoving ? "Pause" : "Run"}
        </Button>
        <Button enabled={enabled} onClick={() => watching.stepBy(1)}>
          Step
        </Button>
        <IconButton
          icon="last"
          label="To the end"
          enabled={enabled}
          onClick={() => watching.runTo(undefined)}
        />
        {solve}
      </div>
      <div class="choices">
        <Button class="small" enabled={enabled} onClick={() => watching.runTo("guess")}>
          Next guess
        </Button>
        <Button class="small" enabled={enabled} onClick={() => watching.runTo("deadEnd")}>
          Next dead end
        </Button>
        {watch.shows("grains") && (
          <Select
            label="Step by"
            hideLabel
            options={Object.keys(GRAINS) as Grain[]}
            nameOf={(each) => GRAINS[each]}
            value={grain.value}
            onChange={(chosen) => {
              grain.value = chosen;
            }}
          />
        )}
      </div>
      {watch.shows("searches") && (
        <div class="choices">
          <Select
            label="Search"
            hideLabel
            options={Object.keys(SEARCHES) as Strategy[]}
            nameOf={(each) => SEARCHES[each]}
            value={strategy.value}
            onChange={(chosen) => {
              strategy.value = chosen;
            }}
          />
          <Button
            class="small snug"
            enabled={canSearch}
            pressed={comparing.isShown.value}
            onClick={toggleComparison}
          >
            Compare
          </Button>
          {isProblem && (
            <Button class="small snug" enabled={canSearch} onClick={() => watch.count()}>
              Count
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
        label="Puzzle to watch"
        hideLabel
        options={[...topics.map(({ name }) => name), TYPED_NAME]}
        value={editor.content.value ? TYPED_NAME : programme.topic.value.name}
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
        Take the lesson
      </Button>
    </div>
  );
}

export function Speed({ watching: { settings } }: { watching: Watching }): JSX.Element {
  const speed = settings.speed.value;
  const speedName = speed === Infinity ? "Flat out" : `${number(speed)} a second`;
  return (
    <label class="speed">
      <span aria-hidden="true">{speedName}</span>
      <input
        type="range"
        aria-label="Speed"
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
