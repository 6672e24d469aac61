// What more than one part of Watch says of a problem or a search.

import type { Frame, ProblemView } from "../../engine/wasm";
import { VERDICTS } from "../../game/names";
import type { Status } from "../../ui/status";
import { facts, type Message, msg } from "../../wording";

export function sizeOf({ itemCount, optionCount, primaryCount }: ProblemView): Message {
  const secondary = itemCount - primaryCount;
  return msg("watch-problem-size", { items: itemCount, secondary, options: optionCount });
}

export function countStatus(count: number): Status {
  if (count === 0) return VERDICTS.none;
  return count === 1
    ? VERDICTS.unique
    : { tone: "good", headline: msg("watch-solution-count", { count }) };
}

export function frameStatus(frame: Frame | undefined, isRushing: boolean, goal?: number): Status {
  const { step = 0, tick = 0, sentence } = frame ?? {};
  if (frame?.line === "end") {
    const { tone, headline } =
      frame.board && frame.solutions > 1 ? VERDICTS.multiple : countStatus(frame.solutions);
    const steps = msg("watch-step-count", { count: step });
    return { tone, headline: facts(headline, steps), detail: sentence };
  }
  return {
    tone: "plain",
    headline:
      tick > 0
        ? msg("watch-at-part", { step: step + 1, part: tick })
        : msg("watch-at-step", { step }),
    detail: goal
      ? msg("watch-going-to", { step: goal })
      : isRushing
        ? msg("watch-searching")
        : sentence,
    isSilent: isRushing,
  };
}
