import type { JSX } from "preact";
import type { Mode } from "../generated/hexadoku";
import { useApp } from "../state/app";
import { clockTime } from "../state/wording";

const NAMES: Record<Mode, string> = { edit: "Edit", play: "Play" };

export function Modes(): JSX.Element {
  const app = useApp();
  const { board } = app;
  const isWatched = board.isWatched.value;
  return (
    <fieldset class="modes" aria-label="Mode">
      {(Object.keys(NAMES) as Mode[]).map((mode) => (
        <button
          key={mode}
          type="button"
          aria-pressed={!isWatched && board.mode.value === mode}
          onClick={() => app.choose(mode)}
        >
          {NAMES[mode]}
        </button>
      ))}
      <button type="button" aria-pressed={isWatched} onClick={() => app.watch()}>
        Watch
      </button>
      {app.preferences.get("showsTimer") && <Clock />}
    </fieldset>
  );
}

function Clock(): JSX.Element {
  return (
    <span role="timer" title="Time played">
      {clockTime(useApp().timer.seconds.value)}
    </span>
  );
}
