import type { JSX } from "preact";
import { CellText } from "../ui/CellText";
import { Icon } from "../ui/Icon";
import type { Stage } from "./stage";

export function Status({ stage }: { stage: Stage }): JSX.Element {
  const { tone = "plain", headline = "", detail, meter, isSilent } = stage.status.value ?? {};
  const { cursor } = stage.screen.value;
  return (
    <div class="status" data-tone={tone}>
      <div role="status" aria-live={isSilent ? "off" : "polite"}>
        <strong>
          {tone !== "plain" && <Icon name={tone} />}
          <CellText text={headline} selection={cursor} />
        </strong>{" "}
        {detail && (
          <p>
            <CellText text={detail} selection={cursor} />
          </p>
        )}
      </div>
      {/* Outside the live region, or a screen reader would never stop talking. */}
      {meter && <p data-testid="meter">{meter}</p>}
    </div>
  );
}
