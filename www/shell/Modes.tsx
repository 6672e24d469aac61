import type { JSX } from "preact";
import type { Route } from "../game/navigation";
import type { Tab } from "../game/screen";
import { Button } from "../ui/Button";
import { clockTime } from "../ui/format";
import { Icon } from "../ui/Icon";
import { t } from "../wording";
import type { App } from "./app";

const TABS: [Tab, Route][] = [
  ["edit", { to: "game", mode: "edit" }],
  ["play", { to: "game", mode: "play" }],
  ["watch", { to: "watch" }],
];

export function Modes({ app }: { app: App }): JSX.Element {
  const { navigation, preferences } = app;
  const current = navigation.screen.value.tab();
  return (
    <fieldset class="modes" aria-label={t("shell-modes")}>
      {TABS.map(([tab, route]) => (
        <Button key={tab} pressed={tab === current} onClick={() => navigation.go(route)}>
          {t(`mode-${tab}`)}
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
  const time = clockTime(timer.seconds.value);
  const face = <span role="timer">{time}</span>;
  if (tab() !== "play")
    return (
      <span class="clock" title={t("clock-played")}>
        {face}
      </span>
    );
  return (
    <Button
      class="clock"
      label={t(isPaused ? "clock-resume" : "clock-pause", { time })}
      title={t(isPaused ? "clock-resume.title" : "clock-pause.title")}
      onClick={() => navigation.go({ to: isPaused ? "game" : "pause" })}
    >
      <Icon name={isPaused ? "next" : "pause"} />
      {face}
    </Button>
  );
}
