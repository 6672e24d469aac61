import type { JSX } from "preact";
import { useApp } from "../state/app";
import { status } from "../state/status";
import { counted, duration } from "../state/wording";
import { CellText } from "./CellText";
import { Icon } from "./Icon";

export function Status(): JSX.Element {
  const app = useApp();
  const { tone, headline, detail } = status(app);
  const solve = app.solving.job.progress.value;
  const count = app.counting.job.progress.value;
  return (
    <div class="status" data-tone={tone}>
      <div role="status" aria-live={app.watching.isRushing.value ? "off" : "polite"}>
        <strong>
          {tone !== "plain" && <Icon name={tone} />}
          <CellText text={headline} />
        </strong>{" "}
        {detail && (
          <p>
            <CellText text={detail} />
          </p>
        )}
      </div>
      {/* Outside the live region, or a screen reader would never stop talking. */}
      {solve?.done === false && (
        <p data-testid="progress">
          {duration(solve.millis)} · {counted(solve.report.counters.deadEnds, "dead end")}
        </p>
      )}
      {count?.done === false && (
        <p data-testid="progress">{counted(count.report.solutions, "solution")} so far</p>
      )}
    </div>
  );
}
