import type { Level, Mix } from "../../engine/wasm";
import { LEVELS } from "../../game/names";
import { kindOf } from "../../game/rules";
import { dateOf } from "../../ui/format";

export const TECHNIQUES: [Level, string][] = [
  ["easy", "Singles only"],
  ["medium", "Pointing, pairs"],
  ["hard", "Triples, wings"],
  ["expert", "Chains"],
];

export function numberedName(level: Level, mix: Mix, seed: number): string {
  return `${described(level, mix)} no. ${seed}`;
}

export function datedName(level: Level, mix: Mix, time: number): string {
  return `${described(level, mix)}, ${dateOf(time)}`;
}

function described(level: Level, mix: Mix): string {
  return `${LEVELS[level]} ${kindOf(mix)}`.trim();
}

export function making(made: number, wanted: number): string {
  return wanted > 1 ? `Making puzzle ${made + 1} of ${wanted}…` : "Making it…";
}
