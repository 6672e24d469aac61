import type { JSX } from "preact";
import { useApp } from "../../state/app";
import { SPEEDS } from "../../state/watching";
import { IconButton } from "../Icon";

export function Controls(): JSX.Element {
  const app = useApp();
  const { watching } = app;
  const isMoving = watching.isPlaying.value || watching.isRushing.value;
  const speed = watching.speed.value;
  const speedName = speed === Infinity ? "Flat out" : `${speed.toLocaleString("en")} a second`;
  return (
    <div class="transport">
      <div class="button-row">
        <IconButton icon="first" label="Restart" onClick={() => watching.goTo(0)} />
        <IconButton icon="previous" label="Step back" onClick={() => watching.stepBy(-1)} />
        <button type="button" class="primary" onClick={() => watching.toggle()}>
          {isMoving ? "Pause" : "Run"}
        </button>
        <button type="button" onClick={() => watching.stepBy(1)}>
          Step
        </button>
        <IconButton icon="last" label="To the end" onClick={() => watching.runTo(undefined)} />
        <button type="button" onClick={() => app.solve()}>
          Solve
        </button>
      </div>
      <div class="button-row">
        <button type="button" class="small snug" onClick={() => watching.runTo("guess")}>
          Next guess
        </button>
        <button type="button" class="small snug" onClick={() => watching.runTo("deadEnd")}>
          Next dead end
        </button>
        <label class="speed">
          <span aria-hidden="true">{speedName}</span>
          <input
            type="range"
            aria-label="Speed"
            aria-valuetext={speedName}
            max={SPEEDS.length - 1}
            value={SPEEDS.indexOf(speed)}
            onInput={({ currentTarget }) => {
              watching.speed.value = SPEEDS[currentTarget.valueAsNumber] ?? 1;
            }}
          />
        </label>
      </div>
    </div>
  );
}
