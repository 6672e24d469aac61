import type { JSX } from "preact";
import type { Route } from "../game/navigation";
import type { Tab } from "../game/screen";
import { Button } from "../ui/Button";
import { clockTime } from "../ui/format";
import { Icon } from "../ui/Icon";
import type { App } from "./app";

const TABS: [Tab, string, Route][] = [
  ["edit", "Edit", { to: "game", mode: "edit" }],
  ["play", "Play", { to: "game", mode: "play" }],
  ["watch", "Watch", { to: "watch" }],
];

export function Modes({ app }: { app: App }): JSX.Element {
  const { navigation, preferences } = app;
  const current = navigation.screen.value.tab();
  return (
    <fieldset class="modes" aria-label="Mode">
      {TABS.map(([tab, label, route]) => (
        <Button key={tab} pressed={tab === current} onClick={() => navigation.go(route)}>
          {label}
        </Button>
      ))}
      {preferences.get("showsTimer") && <Clock app={app} />}
    </fieldset>
  );
}

/** In Play it is the pause button too. */
function Clock({ app: { navigation, timer } }: { app: App }): JSX.Element {
  const { name, tab } = navigation.screen.value;
  const isPaused = name === "pause";
  const time = <span role="timer">{clockTime(timer.seconds.value)}</span>;
  if (tab() !== "play")
    return (
      <span class="clock" title="Time played">
        {time}
      </span>
    );
  return (
    <Button
      class="clock"
      title={isPaused ? "Resume (F8)" : "Pause (F8)"}
      onClick={() => navigation.go({ to: isPaused ? "game" : "pause" })}
    >
      <Icon name={isPaused ? "next" : "pause"} />
      <span class="unseen">{isPaused ? "Resume from" : "Pause at"}</span> {time}
    </Button>
  );
}
