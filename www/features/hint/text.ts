// The statuses that hints, walks and practice share.

import type { UpdateOf } from "../../engine/activity";
import type { Status } from "../../ui/status";
import { duration, facts, msg, type Value } from "../../wording";

export function thinking(update: UpdateOf<"hint"> | undefined): Status {
  const technique = update?.report.trying;
  const trying = technique && msg("hinting-trying", { technique });
  return {
    tone: "plain",
    headline: msg("hinting-thinking"),
    meter: update && facts(trying, duration(update.millis)),
  };
}

export function praise(detail: Value): Status {
  return { tone: "good", headline: msg("hinting-right"), detail };
}
