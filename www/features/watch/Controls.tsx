import type { JSX } from "preact";
import { Button, IconButton } from "../../ui/Button";
import { number } from "../../ui/format";
import { SPEEDS, type Watching } from "./watching";

export function Controls({
  watching,
  onSolve,
}: {
  watching: Watching;
  onSolve: () => void;
}): JSX.Element {
  const isMoving = watching.isPlaying.value || watching.isRushing.value;
  const speed = watching.settings.speed.value;
  const speedName = speed === Infinity ? "Flat out" : `${number(speed)} a second`;
  return (
    <div class="transport">
      <div class="button-row">
        <IconButton icon="first" label="Restart" onClick={() => watching.goTo(0)} />
        <IconButton icon="previous" label="Step back" onClick={() => watching.stepBy(-1)} />
        <Button class="primary" onClick={() => watching.toggle()}>
          {isMoving ? "Pause" : "Run"}
        </Button>
        <Button onClick={() => watching.stepBy(1)}>Step</Button>
        <IconButton icon="last" label="To the end" onClick={() => watching.runTo(undefined)} />
        <Button onClick={onSolve}>Solve</Button>
      </div>
      <div class="button-row">
        <Button class="small snug" onClick={() => watching.runTo("guess")}>
          Next guess
        </Button>
        <Button class="small snug" onClick={() => watching.runTo("deadEnd")}>
          Next dead end
        </Button>
        <label class="speed">
          <span aria-hidden="true">{speedName}</span>
          <input
            type="range"
            aria-label="Speed"
            aria-valuetext={speedName}
            max={SPEEDS.length - 1}
            value={SPEEDS.indexOf(speed)}
            onInput={({ currentTarget }) => {
              watching.settings.speed.value = SPEEDS[currentTarget.valueAsNumber] ?? 1;
            }}
          />
        </label>
      </div>
    </div>
  );
}
