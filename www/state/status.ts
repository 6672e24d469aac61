import type { AppState } from "./app";
import type { Message } from "./notices";
import type { SolveProgress } from "./solving";
import { duration, listed } from "./wording";

/** The one thing that the player most needs to hear now. */
export function status({ board, notices, solving }: AppState): Message {
  const clashes = listed(board.clashes.value.map((cell) => board.cellName(cell)));
  const progress = solving.progress.value;
  if (notices.latest.value) return notices.latest.value;
  if (progress) return verdict(progress, clashes);
  if (clashes) return { tone: "bad", headline: "Clues clash", detail: `Look at ${clashes}.` };
  if (board.clueCount.value === 0) {
    return {
      tone: "plain",
      headline: "An empty grid",
      detail: "Type its clues, or paste a puzzle.",
    };
  }
  return {
    tone: "plain",
    headline: "Ready to solve",
    detail: "For your own puzzle, paste it, or Clear and type.",
  };
}

function verdict({ report, millis, done }: SolveProgress, clashes: string): Message {
  const time = duration(millis);
  switch (report.verdict) {
    case "unique":
      return { tone: "good", headline: `One solution · ${time}` };
    case "multiple":
      return {
        tone: "warning",
        headline: `Several solutions · ${time}`,
        detail: "A clue is probably missing. Two of them differ in the marked cells.",
      };
    case "none":
      return {
        tone: "bad",
        headline: `No solution · ${time}`,
        detail: clashes ? `The clues at ${clashes} clash.` : "A clue is probably mistyped.",
      };
    case "undecided":
      return done
        ? { tone: "warning", headline: `Stopped after ${time}`, detail: "The puzzle is undecided." }
        : { tone: "plain", headline: "Solving…" };
  }
}
