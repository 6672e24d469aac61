import type { Frame, ProblemView } from "../../engine/wasm";
import { detailed, type Status } from "../../ui/status";
import { abridged, msg } from "../../wording";

/** The names of a problem's items, and the items of each of its options. */
export type Drawn = [names: string[], options: number[][]];

/** An option is `gone` straight after it is taken back, and `aside` if the solution on show does without it. */
export type OptionState = "forced" | "guess" | "gone" | "open" | "out" | "aside";

/** How a picture and a matrix show each option and item. */
export interface Highlights {
  /** The placed options. */
  placed: number[];
  stateOf(option: number): OptionState;
  /** What the latest move dealt with. */
  option?: number | undefined;
  item?: number | undefined;
  isDeadEnd?: boolean;
}

/** At speed, highlights that last for only one move are left out, so that nothing flashes. */
export function highlightsOfFrame(frame: Frame, isRushing: boolean): Highlights {
  const states = new Map<number, OptionState>();
  const setState = (options: number[], state: OptionState): void => {
    for (const option of options) states.set(option, state);
  };
  setState(frame.open, "open");
  if (!isRushing) setState(frame.takenBack, "gone");
  setState(frame.forced, "forced");
  setState(frame.guessed, "guess");
  return {
    placed: [...frame.forced, ...frame.guessed],
    // A puzzle's frame does not list its open options.
    stateOf: (option) => states.get(option) ?? (frame.board ? "open" : "out"),
    ...(!isRushing && {
      option: frame.option,
      item: frame.item,
      isDeadEnd: frame.line === "deadEnd",
    }),
  };
}

/** For a solution, or options that were picked by hand. */
export function highlightsOfChoice(placed: number[], others: OptionState): Highlights {
  const chosen = new Set(placed);
  return { placed, stateOf: (option) => (chosen.has(option) ? "forced" : others) };
}

/** An option's items as they were written, with any colours. */
export function wordsOf({ drawn, coloured }: ProblemView, option: number): string[] {
  return coloured?.[option] ?? drawn?.[1][option]?.map((item) => drawn[0][item] ?? "") ?? [];
}

/** By item: how many of these options cover it. */
export function coverings([names, options]: Drawn, placed: number[]): number[] {
  const counts = names.map(() => 0);
  for (const item of placed.flatMap((option) => options[option] ?? []))
    counts[item] = (counts[item] ?? 0) + 1;
  return counts;
}

export function judgePicked(drawn: Drawn, picked: number[]): Status {
  const [[names], counts] = [drawn, coverings(drawn, picked)];
  const twice = names.filter((_, item) => (counts[item] ?? 0) > 1);
  const missing = names.filter((_, item) => counts[item] === 0);
  const picking = detailed("plain", "watch-picking");
  if (picked.length === 0) return picking;
  if (twice.length > 0) return detailed("bad", "watch-picked-twice", { items: abridged(twice) });
  if (missing.length === 0) return detailed("good", "watch-picked-all");
  return { ...picking, headline: msg("watch-picked-some", { items: abridged(missing) }) };
}
