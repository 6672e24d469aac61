// The arrows of a matrix, for an SVG in which one unit is one row or column.

import type { Links } from "../../engine/wasm";

/** The row of the headers, and the column of the root. */
export const HEADERS = -1;
export const ROOT = -1;
/** A node's radius. */
export const NODE = 0.2;
/** How far an arrow lies from the middle of its row or column, and how far out it swings to pass a node. */
const [LANE, SWING] = [0.09, 0.36];

type Point = [x: number, y: number];

/** `changed` are the two pointers that the latest link has rewritten. */
type PointerKind = "live" | "stale" | "changed";

/** `changed` is the node that has just been unlinked or relinked. */
export function pointerPaths(
  { columns, rows }: Links,
  changed: Point | undefined,
): Record<PointerKind, string> {
  const paths = { live: "", stale: "", changed: "" };
  const [changedX = NaN, changedY = NaN] = changed ?? [];
  const header = changedY === HEADERS ? columns[changedX] : undefined;
  const node = rows[changedY]?.nodes.find(({ column }) => column === changedX);
  const add = (isLive: boolean, isChanged: boolean, path: string): void => {
    paths[isChanged ? "changed" : isLive ? "live" : "stale"] += path;
  };
  const vertical = (
    x: number,
    y: number,
    { up, down }: { up?: number; down?: number },
    isLive: boolean,
  ): void => {
    const passes = (from: number, to: number): boolean =>
      rows
        .slice(from + 1, Math.max(to, 0))
        .some(({ nodes }) => nodes.some(({ column }) => column === x));
    const is = (neighbour: number | undefined): boolean =>
      node !== undefined && x === changedX && y === (neighbour ?? HEADERS);
    const [below, above] = [down ?? HEADERS, up ?? HEADERS];
    add(isLive, is(node?.up), arrow([x, y], [0, 1], below - y, passes(y, below)));
    add(isLive, is(node?.down), arrow([x, y], [0, -1], y - above, passes(above, y)));
  };
  const sideways = (x: number, way: number, to: number, isLive: boolean): void => {
    const isChanged =
      header !== undefined &&
      header.left !== changedX &&
      x === ((way > 0 ? header.left : header.right) ?? ROOT);
    add(isLive, isChanged, arrow([x, HEADERS], [way, 0], (to - x) * way, Math.abs(to - x) > 1));
  };

  columns.forEach((column, x) => {
    vertical(x, HEADERS, column, true);
    // A secondary item's header points only to itself.
    if (column.left === x) return;
    sideways(x, 1, column.right ?? ROOT, !column.isCovered);
    sideways(x, -1, column.left ?? ROOT, !column.isCovered);
  });
  sideways(
    ROOT,
    1,
    columns.findIndex(({ isCovered, left }) => !isCovered && left === undefined),
    true,
  );
  sideways(ROOT, -1, ROOT, true);
  rows.forEach(({ nodes }, y) => {
    for (const each of nodes) vertical(each.column, y, each, each.isLinked);
  });
  return paths;
}

/** It lies to one side, clear of the arrow that points back. One that wraps round is a stub. */
function arrow([x, y]: Point, [dx, dy]: Point, distance: number, swings: boolean): string {
  const at = (along: number, aside: number): string =>
    `${(x + dx * along - dy * aside).toFixed(2)} ${(y + dy * along + dx * aside).toFixed(2)}`;
  const end = distance > 0 ? distance - NODE - 0.03 : NODE + 0.24;
  const swing =
    swings && distance > 0
      ? `L${at(0.6, SWING)}L${at(end - 0.5, SWING)}L${at(end - 0.2, LANE)}`
      : "";
  return `M${at(NODE, LANE)}${swing}L${at(end, LANE)}M${at(end - 0.13, LANE + 0.08)}L${at(end, LANE)}L${at(end - 0.13, LANE - 0.08)}`;
}
