import type { Source } from "../../game/navigation";
import type { Status } from "../../ui/status";
import { msg, sentences, type Value } from "../../wording";

/** `line` is given if the player can mend it on the screen. */
export function refused(origin: Source["origin"], cause: Value, line?: number): Status {
  const advice = line ? msg("open-mend-line", { line }) : msg("open-board-unchanged");
  return { tone: "bad", headline: msg(`open-refused-${origin}`), detail: sentences(cause, advice) };
}
