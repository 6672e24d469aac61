import type { Advice } from "../../engine/scanning/types";
import { number, sentences } from "../../ui/format";
import type { Status } from "../../ui/status";
import type { Sheet } from "./scanner";

/** Each has a headline, what to do on the page, and what to do with a camera. */
const ADVICE: Record<Advice, [headline: string, here: string, withCamera?: string]> = {
  noGrid: [
    "No grid was found",
    "If there is one, drag the four corners onto it.",
    "Or take another picture, with the whole grid flat and evenly lit.",
  ],
  tooSmall: [
    "The grid is too small to read",
    "Use a larger picture.",
    "Go closer, so that the grid fills it.",
  ],
  unreadable: [
    "The grid is too blurred to read",
    "Check its corners, or use a sharper picture.",
    "Hold the camera still, in good light.",
  ],
  unknownSymbols: [
    "The grid could not be read",
    "Check its corners, or choose its size and symbols.",
  ],
  tooFewClues: [
    "The grid has too few clues",
    "If some were missed, check its corners or type it in.",
  ],
  overlapping: ["The grids overlap", "Only a single grid can be solved, and not a samurai."],
};

/** Cameras write JPEG or HEIC, so any other file is spared the advice on how to hold one. */
export function advice(cause: Advice, { file }: Sheet["source"]): Status {
  const [headline, here, withCamera] = ADVICE[cause];
  const detail = sentences(here, /jpeg|hei[cf]/.test(file.type) && withCamera);
  return { tone: "warning", headline, detail };
}

export const ADJUSTING: Status = {
  tone: "plain",
  headline: "Where is the grid?",
  detail: "Drag the four corners onto its outer corners, and read it.",
};

export const SEVERAL_GRIDS: Status = {
  tone: "plain",
  headline: "Which grid is the puzzle?",
  detail: "Pick one, or drag the four corners, and read it.",
};

export const CORNER_NAMES = ["First corner", "Second corner", "Third corner", "Fourth corner"];

export function reading(fraction: number): Status {
  const meter = `${Math.round(100 * fraction)}%`;
  return { tone: "plain", headline: "Reading the picture…", meter };
}

export function drawingPage(page: number): Status {
  return { tone: "plain", headline: `Drawing page ${number(page)}…` };
}

export function whichPage({ page, pageCount }: Sheet): Status {
  return {
    tone: "plain",
    headline: "Which page has the puzzle?",
    detail: `This is page ${number(page)} of ${number(pageCount)}.`,
  };
}

export function failed(kind: Sheet["source"]["kind"], cause: string): Status {
  return {
    tone: "bad",
    headline: kind === "pdf" ? "That PDF could not be read" : "That picture could not be read",
    detail: sentences(cause, "The board is unchanged."),
  };
}

export function sizeName(size: number): string {
  return `${size}×${size}`;
}
