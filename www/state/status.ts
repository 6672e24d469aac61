import type { Outcome } from "../generated/hexadoku";
import { isCompact } from "../platform/screen";
import type { ProgressOf } from "./activity";
import type { AppState } from "./app";
import { FIRST_PUZZLE } from "./examples";
import { STAGE } from "./hinting";
import type { Message } from "./notices";
import {
  capitalised,
  clockTime,
  counted,
  duration,
  listed,
  repairText,
  ruleOf,
  variantOf,
} from "./wording";

export const VERDICTS: Record<Outcome["verdict"], string> = {
  unique: "One solution",
  multiple: "Several solutions",
  none: "No solution",
  undecided: "Undecided",
};

/** The one thing that the player most needs to hear now. */
export function status(app: AppState): Message {
  const { board, checking, counting, notices, solving } = app;
  const solved = solving.job.progress.value;
  const checked = checking.job.progress.value;
  if (notices.latest.value) return notices.latest.value;
  if (board.isWatched.value) return watchStatus(app);
  if (solving.job.isActive.value) return { tone: "plain", headline: "Solving…" };
  const hint = hintStatus(app);
  if (hint) return hint;
  if (counting.job.isActive.value) return { tone: "plain", headline: "Counting…" };
  if (counting.job.progress.value) return count(counting.job.progress.value);
  const play = playStatus(app);
  if (play) return play;
  if (solved) return verdict(app, solved.report.outcome, ` · ${duration(solved.millis)}`);
  if (checked && (checked.done || checked.report.outcome.verdict !== "undecided")) {
    return verdict(app, checked.report.outcome, "");
  }
  if (board.clashes.value.length > 0)
    return { tone: "bad", headline: "Clues clash", detail: clashes(app) };
  if (board.clueCount.value === 0) {
    return {
      tone: "plain",
      headline: "An empty grid",
      detail: "Type its clues, or paste a puzzle.",
    };
  }
  return {
    tone: "plain",
    headline: checked ? "Checking…" : counted(board.clueCount.value, "clue"),
  };
}

function verdict(app: AppState, { verdict }: Outcome, time: string): Message {
  const level = app.checking.level.value;
  const headline = VERDICTS[verdict] + (level ? ` · ${capitalised(level)}` : "") + time;
  const clues = counted(app.board.clueCount.value, "clue");
  const view = app.board.view.value;
  const [otherRules] = app.checking.report.value?.uniqueUnder ?? [];
  switch (verdict) {
    case "unique":
      return {
        tone: "good",
        headline,
        detail:
          nextStep(app) ??
          (variantOf(view) === "classic" ? `Its ${clues} decide every cell.` : `${ruleOf(view)}.`),
      };
    case "multiple":
      if (otherRules)
        return {
          tone: "warning",
          headline,
          detail: `As a ${otherRules} puzzle it has exactly one${isCompact.value ? ": see below the keypad" : ""}.`,
        };
      return app.checking.isJustBegun.value
        ? { tone: "plain", headline, detail: `${clues} so far, and more are needed.` }
        : {
            tone: "warning",
            headline,
            detail: "A clue is probably missing. Dotted cells are open.",
          };
    case "none":
      return { tone: "bad", headline, detail: fault(app) };
    case "undecided":
      return { tone: "warning", headline: `Stopped${time}`, detail: "The puzzle is undecided." };
  }
}

/** For a sound puzzle, where what to do next is not in view. */
function nextStep({ board }: AppState): string | undefined {
  const { isComplete, movesMade, puzzle } = board.view.value;
  if (board.mode.value === "edit" && !isComplete) return "Choose Play to begin.";
  const isFirstSight = isCompact.value && puzzle === FIRST_PUZZLE && movesMade === 0;
  return isFirstSight ? "Play this one, or enter your own from the menu." : undefined;
}

function watchStatus({ watching }: AppState): Message {
  const { step = 0, verdict = "undecided", sentence = "" } = watching.readFrame.value ?? {};
  if (verdict !== "undecided") {
    const tone = ({ unique: "good", multiple: "warning", none: "bad" } as const)[verdict];
    return { tone, headline: `${VERDICTS[verdict]} · ${counted(step, "step")}`, detail: sentence };
  }
  return {
    tone: "plain",
    headline: `Step ${step.toLocaleString("en")}`,
    detail: watching.isRushing.value ? "Searching…" : sentence,
  };
}

function hintStatus(app: AppState): Message | undefined {
  const { board, checking, hinting, lesson, walking } = app;
  const [step, stage, mistakes] = [lesson.step.value, lesson.stage.value, hinting.mistakes.value];
  if (step && stage === STAGE.where)
    return { tone: "plain", headline: step.whereToLook, detail: "Press Hint again for more." };
  if (step)
    return {
      tone: "plain",
      headline: step.technique,
      detail: stage === STAGE.reason ? step.finding : step.nudge,
    };
  if (hinting.job.isActive.value || walking.job.isActive.value)
    return { tone: "plain", headline: "Thinking…" };
  if (mistakes.length > 0) {
    const message = wrongEntries(app, mistakes);
    return stage === STAGE.where
      ? { ...message, detail: "Press Hint again to see where." }
      : message;
  }
  if (stage > 0 && checking.solution.value === board.view.value.shown) {
    return { tone: "good", headline: "Nothing is left to find", detail: "Every cell is filled." };
  }
  return undefined;
}

/** News of the entries, which matters only while the clues are sound. */
function playStatus(app: AppState): Message | undefined {
  const { assisting, board, preferences, timer } = app;
  if (assisting.knownMistakes.value.length > 0)
    return wrongEntries(app, assisting.knownMistakes.value);
  if (board.view.value.cells.some(({ kind, clashing }) => kind === "entry" && clashing)) {
    return { tone: "bad", headline: "An entry clashes", detail: clashes(app) };
  }
  if (!board.isWon.value) return undefined;
  const time = preferences.get("showsTimer") ? `, after ${clockTime(timer.seconds.value)}` : "";
  return { tone: "good", headline: "You solved it", detail: `Every cell is right${time}.` };
}

function wrongEntries({ board }: AppState, cells: number[]): Message {
  return {
    tone: "bad",
    headline:
      cells.length === 1
        ? "One of your entries is wrong"
        : `${cells.length} of your entries are wrong`,
    detail: `Look again at ${listed(cells.map((cell) => board.cellName(cell)))}${isCompact.value ? ", or go back from the menu" : ""}.`,
  };
}

function count({ report, stopped }: ProgressOf<"count">): Message {
  const solutions = counted(report.solutions, "solution");
  if (report.exact) return { tone: "plain", headline: `Exactly ${solutions}` };
  const detail = stopped ? "The count was stopped." : "The count reached its limit.";
  return { tone: "plain", headline: `At least ${solutions}`, detail };
}

function fault(app: AppState): string {
  const [likeliest] = app.checking.shownRepairs.value;
  const more = isCompact.value ? "Repairs are listed below the keypad." : "";
  if (likeliest)
    return `${clashes(app)} ${repairText(likeliest, app.board.view.value)}. ${more}`.trim();
  return clashes(app) || "A clue is probably mistyped.";
}

function clashes({ board }: AppState): string {
  const names = board.clashes.value.map((cell) => board.cellName(cell));
  return names.length > 0 ? `${listed(names)} clash.` : "";
}
