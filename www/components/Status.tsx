import type { JSX } from "preact";
import { useApp } from "../state/app";
import { status } from "../state/status";
import { counted, duration } from "../state/wording";
import { Icon } from "./Icon";

export function Status(): JSX.Element {
  const app = useApp();
  const { tone, headline, detail } = status(app);
  const progress = app.solving.progress.value;
  return (
    <div class="status" data-tone={tone}>
      <div role="status">
        <strong>
          {tone !== "plain" && <Icon name={tone} />}
          {headline}
        </strong>{" "}
        {detail && <p>{detail}</p>}
      </div>
      {/* Outside the live region, or a screen reader would never stop talking. */}
      {progress?.done === false && (
        <p data-testid="progress">
          {duration(progress.millis)} · {counted(progress.report.counters.deadEnds, "dead end")}
        </p>
      )}
    </div>
  );
}
