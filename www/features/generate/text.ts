import type { Level } from "../../engine/wasm";

export const TECHNIQUES: [Level, string][] = [
  ["easy", "Singles only"],
  ["medium", "Pointing, pairs"],
  ["hard", "Triples, wings"],
  ["expert", "Chains"],
];

export function making(made: number, wanted: number): string {
  return wanted > 1 ? `Making puzzle ${made + 1} of ${wanted}…` : "Making it…";
}
