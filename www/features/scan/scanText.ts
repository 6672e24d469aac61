import type { Advice } from "../../engine/scanning/types";
import { number, sentences } from "../../ui/format";
import type { Message } from "../../ui/message";
import type { Sheet } from "./scanner";

export const ADVICE: Record<Advice, Message> = {
  noGrid: {
    tone: "warning",
    headline: "No grid was found",
    detail:
      "If there is one, drag the four corners onto it. Or take another picture, with the whole grid flat and evenly lit.",
  },
  tooSmall: {
    tone: "warning",
    headline: "The grid is too small to read",
    detail: "Take another picture from closer, so that the grid fills it.",
  },
  unreadable: {
    tone: "warning",
    headline: "The grid could not be read",
    detail:
      "Check its corners, or choose its size. If it is blurred, take another picture, held still in good light.",
  },
};

export const ADJUSTING: Message = {
  tone: "plain",
  headline: "Where is the grid?",
  detail: "Drag the four corners onto its outer corners, and read it.",
};

export const SEVERAL_GRIDS: Message = {
  tone: "plain",
  headline: "Which grid is the puzzle?",
  detail: "Pick one, or drag the four corners, and read it.",
};

export const CORNER_NAMES = ["First corner", "Second corner", "Third corner", "Fourth corner"];

export function reading(fraction: number): Message {
  const meter = `${Math.round(100 * fraction)}%`;
  return { tone: "plain", headline: "Reading the picture…", meter };
}

export function drawingPage(page: number): Message {
  return { tone: "plain", headline: `Drawing page ${number(page)}…` };
}

export function whichPage({ page, pageCount }: Sheet): Message {
  return {
    tone: "plain",
    headline: "Which page has the puzzle?",
    detail: `This is page ${number(page)} of ${number(pageCount)}.`,
  };
}

export function failed(kind: Sheet["source"]["kind"], cause: string): Message {
  return {
    tone: "bad",
    headline: kind === "pdf" ? "That PDF could not be read" : "That picture could not be read",
    detail: sentences(cause, "The board is unchanged."),
  };
}

export function sizeName(size: number): string {
  return `${size}×${size}`;
}
