import type { JSX } from "preact";
import type { Route } from "../game/navigation";
import type { Tab } from "../game/screen";
import { Button } from "../ui/Button";
import { clockTime } from "../ui/format";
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

function Clock({ app }: { app: App }): JSX.Element {
  return (
    <span role="timer" title="Time played">
      {clockTime(app.timer.seconds.value)}
    </span>
  );
}
