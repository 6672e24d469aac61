import type { Diagram, TechniqueView } from "../../engine/wasm";
import { plural } from "../../ui/format";
import type { Question, Status } from "../../ui/status";

export const ONLY_SINGLES: Status = {
  tone: "plain",
  headline: "Only singles are left",
  detail: "There is no harder step to skip to. Next step goes on one at a time.",
};

export const ONLY_SINGLES_SO_FAR: Status = {
  tone: "plain",
  headline: "Only singles so far",
  detail: "The later steps are still being found. Try again in a moment.",
};

export const NOTHING_ON_OFFER: Status = {
  tone: "plain",
  headline: "No step was found",
  detail: "Hint also tries nested chains, which take longer.",
};

export const BEFORE_SPOILING: Question = {
  title: "Show the later steps?",
  detail: "They give away symbols of the solution. Your board stays as it is.",
  yes: "Show them",
  no: "Not now",
};

export function stepCount(count: number, isWhole: boolean): string {
  return plural(count, "# step", "# steps") + (isWhole ? "" : " so far");
}

export function placeAmong(index: number, total: number, isWhole: boolean): string {
  return `Step ${index + 1} of ${total}${isWhole ? "" : " so far"}`;
}

export function task({ title }: TechniqueView, places: boolean): Status {
  return {
    tone: "plain",
    headline: `Practice: ${title}`,
    detail: places
      ? "Find a symbol that this technique places. Select its cell, and press the symbol."
      : "Find a mark that this technique rules out. Select its cell, and press the symbol.",
  };
}

export function right({ finding }: Diagram): Status {
  return { tone: "good", headline: "That’s it", detail: finding };
}

export function wrong(detail: string): Status {
  return { tone: "bad", headline: "Not that one", detail };
}

export function unproven(claim: string): Status {
  const detail = `${claim}, but this technique does not show it. Try again, or press Hint.`;
  return { tone: "warning", headline: "True, for another reason", detail };
}
