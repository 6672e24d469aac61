import type { Level, Rules } from "../../engine/wasm";
import { LEVELS } from "../../game/names";
import { dateOf } from "../../ui/format";

export const TECHNIQUES: [Level, string][] = [
  ["easy", "Singles only"],
  ["medium", "Pointing, pairs"],
  ["hard", "Triples, wings"],
  ["expert", "Chains"],
];

export function numberedName(level: Level, rules: Rules, seed: number): string {
  return {
    classic: `${LEVELS[level]} no. ${seed}`,
    diagonal: `${LEVELS[level]} diagonal no. ${seed}`,
    windoku: `${LEVELS[level]} windoku no. ${seed}`,
  }[rules];
}

export function datedName(level: Level, rules: Rules, time: number): string {
  return {
    classic: `${LEVELS[level]}, ${dateOf(time)}`,
    diagonal: `${LEVELS[level]} diagonal, ${dateOf(time)}`,
    windoku: `${LEVELS[level]} windoku, ${dateOf(time)}`,
  }[rules];
}

export function making(made: number, wanted: number): string {
  return wanted > 1 ? `Making puzzle ${made + 1} of ${wanted}…` : "Making it…";
}
