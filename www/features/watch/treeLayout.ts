// Where the search tree's nodes go, and how each looks at a given step.

import type { TreeNode } from "../../engine/wasm";

/** A node is `ahead` if the search has been there before, but is now at an earlier step. */
export const LOOKS = ["ahead", "passed", "failed", "solved", "forced", "guess"] as const;
export type Look = (typeof LOOKS)[number];

/** Its place is from 0 to 1, across and down. */
export interface Point {
  step: number;
  x: number;
  y: number;
  look: Look;
  parent: Point | undefined;
}

/** A small tree is not stretched beyond the size that it would have with these. */
const [FEWEST_LEAVES, FEWEST_LEVELS] = [6, 3];

/** The leaves are evenly spaced, and any other node is midway between its first and last child. */
export function layOut(nodes: TreeNode[], step: number): Point[] {
  const isLeaf = (at: number): boolean => (nodes[at + 1]?.depth ?? 0) <= (nodes[at]?.depth ?? 0);
  const leaves = nodes.filter((_, at) => isLeaf(at)).length;
  const levels = Math.max(FEWEST_LEVELS, ...nodes.map(({ depth }) => depth));
  const [way, children] = [[] as Point[], new Map<Point | undefined, Point[]>()];
  let leaf = 0;
  const points = nodes.map((node, at) => {
    const x = 0.5 + (leaf - (leaves - 1) / 2) / (Math.max(leaves, FEWEST_LEAVES) - 1);
    leaf += Number(isLeaf(at));
    const parent = way[node.depth - 1];
    const point = {
      step: node.step,
      x,
      y: node.depth / levels,
      look: lookOf(node, isLeaf(at), step),
      parent,
    };
    way[node.depth] = point;
    children.set(parent, [children.get(parent)?.[0] ?? point, point]);
    return point;
  });
  for (const point of points.toReversed()) {
    const [first, last] = children.get(point) ?? [];
    if (first && last) point.x = (first.x + last.x) / 2;
  }
  return points;
}

function lookOf(node: TreeNode, isLeaf: boolean, step: number): Look {
  if (node.step > step) return "ahead";
  if ((node.end ?? Infinity) > step) return node.isGuess ? "guess" : "forced";
  if (node.hasSolution) return "solved";
  return isLeaf && !node.isPruned ? "failed" : "passed";
}
