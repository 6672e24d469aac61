// Links into Watch. Those that people have shared must open in every later version.

import { type Format, type Grain, readLink, type Strategy } from "../../engine/wasm";
import { FORMATS, GRAINS, SEARCHES } from "./choices";
import { LESSON } from "./lesson";
import { draftId, type OwnProblems } from "./ownProblems";
import { packingWithId } from "./packing";
import { PROBLEMS } from "./problems";
import type { Topic } from "./topics";

/** Safari takes an address of 80,000 characters. */
const LONGEST_TEXT = 64_000;

export interface Moment {
  step: number;
  tick: number;
}

/** All that is needed to show the same again. */
export interface Showing extends Moment {
  topic: Topic;
  strategy: Strategy;
  grain: Grain;
  isCompared: boolean;
  /** The problem's solution that is on show, from 0. */
  solution?: number | undefined;
  /** The page of the lesson, from 0. */
  page: number | undefined;
}

/**
 * `puzzleLink` is the fragment for the topic's Sudoku. A problem that is too long for a link is
 * only named, which is enough for a reload to find it among the tab's drafts.
 */
export function writeWatchLink(showing: Showing, puzzleLink: string): string {
  const { topic, step, tick, grain, strategy, isCompared, solution, page } = showing;
  const written = topic.kind === "problem" && !topic.builtIn ? topic : undefined;
  const fits = written && fitsInLink(written.text);
  const fields = {
    lesson: page !== undefined && page + 1,
    watch: topic.kind === "puzzle" ? "sudoku" : (topic.builtIn?.id ?? "problem"),
    text: fits && written.text,
    draft: written && !fits && draftId(written),
    format: written?.format,
    step,
    tick,
    by: grain !== "placement" && grain,
    compare: isCompared && 1,
    solution: solution !== undefined && solution + 1,
    // A written or drawn problem's link must have this last field, so one that is cut short is refused.
    search: strategy,
  };
  const given = Object.entries(fields).filter(([, value]) => value);
  const pairs = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return topic.kind === "puzzle" ? `${puzzleLink}&${pairs}` : String(pairs);
}

export function fitsInLink(text: string): boolean {
  return (
    text.length <= LONGEST_TEXT && String(new URLSearchParams({ text })).length <= LONGEST_TEXT
  );
}

/** Whether the link leaves its problem out, and so works only in the tab that wrote it. */
export function lacksItsProblem(fragment: string): boolean {
  const fields = new URLSearchParams(fragment);
  return fields.has("draft") && !fields.has("text");
}

/**
 * Undefined for a link that is cut short or damaged. A link with only `lesson` gets that page's
 * set-up.
 */
export function readWatchLink(fragment: string, own: OwnProblems): Showing | undefined {
  const fields = new URLSearchParams(fragment);
  const page = fields.has("lesson") ? Number(fields.get("lesson")) - 1 : undefined;
  const setUp = page === undefined ? undefined : LESSON[page];
  if (page !== undefined && !fields.has("watch")) return setUp && showingOfPage(page);

  const choice = <T extends string>(name: string, known: T[], usual: T): T | undefined =>
    known.find((each) => each === (fields.get(name) ?? usual));
  const count = (name: string): number | undefined =>
    /^\d{1,14}$/.test(fields.get(name) ?? "0") ? Number(fields.get(name)) : undefined;
  const format = fields.has("format") ? choice("format", FORMATS, "dlx") : undefined;
  const topic = topicIn(fragment, fields, format, own);
  const [strategy, grain] = [
    choice("search", SEARCHES, "textbook"),
    choice("by", GRAINS, "placement"),
  ];
  const [step, tick] = [count("step"), count("tick")];
  if (!topic || !strategy || !grain || step === undefined || tick === undefined) return undefined;
  const isCompared = fields.has("compare");
  const shown = topic.kind === "problem" ? count("solution") : undefined;
  return {
    topic,
    strategy,
    grain,
    step,
    tick: Math.min(tick, 2 ** 30),
    isCompared,
    solution: shown ? shown - 1 : undefined,
    page: setUp && page,
  };
}

export function showingOfPage(page: number): Showing | undefined {
  const setUp = LESSON[page]?.setUp;
  return (
    setUp && {
      strategy: "textbook",
      grain: "placement",
      step: 0,
      tick: 0,
      isCompared: false,
      page,
      ...setUp,
    }
  );
}

function topicIn(
  fragment: string,
  fields: URLSearchParams,
  format: Format | undefined,
  own: OwnProblems,
): Topic | undefined {
  const id = fields.get("watch");
  if (id === "problem") {
    const text = lacksItsProblem(fragment)
      ? own.withId(fields.get("draft"))?.text
      : (fields.get("text") ?? "");
    return fields.has("search") && text !== undefined
      ? { kind: "problem", name: "opened", text, format }
      : undefined;
  }
  if (id?.startsWith("packing-")) return fields.has("search") ? packingWithId(id) : undefined;
  if (id !== "sudoku") return PROBLEMS.find(({ builtIn }) => builtIn?.id === id);
  const link = readLink(fragment);
  const first = link.kind === "read" ? link.puzzles[0] : undefined;
  return (
    first && {
      kind: "puzzle",
      name: "linked",
      puzzle: first.grid,
      alphabet: first.alphabet,
    }
  );
}
