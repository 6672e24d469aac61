import type { JSX } from "preact";
import { Icon } from "../ui/Icon";
import { Words } from "../ui/Words";
import { say } from "../wording";
import type { Stage } from "./stage";

export function StatusView({ stage }: { stage: Stage }): JSX.Element {
  const {
    tone = "plain",
    headline = "",
    detail,
    spoken,
    meter,
    isSilent,
  } = stage.status.value ?? {};
  const { cursor } = stage.screen.value;
  return (
    <div class="status" data-tone={tone}>
      <div role="status" aria-live={isSilent ? "off" : "polite"}>
        <strong>
          {tone !== "plain" && <Icon name={tone} />}
          <Words of={headline} selection={cursor} />
        </strong>{" "}
        {detail && (
          <p>
            <Words of={detail} selection={cursor} />
          </p>
        )}
        {spoken && <span class="unseen">{say(spoken)}</span>}
      </div>
      {/* Outside the live region, or a screen reader would never stop talking. */}
      {meter && <p data-testid="meter">{say(meter)}</p>}
    </div>
  );
}
