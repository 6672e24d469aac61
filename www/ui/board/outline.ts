// A cage's outline, for an SVG in which one unit is one cell.

/** How far the outline lies inside the cage's edge. */
const INSET = 0.09;
/** The gap that it leaves for the corner's text: its height, and the width of a character. */
const [TEXT_HEIGHT, CHARACTER_WIDTH] = [0.33, 0.17];
/** Up, right, down and left. */
const WAYS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

/**
 * One line around each piece of the cage and each hole in it, so that dashes run on evenly.
 * `cells` are in rising order. `textIn` gives the number of characters in a cell's corner.
 */
export function outline(cells: number[], side: number, textIn: (cell: number) => number): string {
  const has = (x: number, y: number): boolean => x >= 0 && x < side && cells.includes(y * side + x);
  const tracedTops = new Set<number>();
  let path = "";
  for (const first of cells) {
    const [left, top] = [first % side, Math.floor(first / side)];
    if (has(left, top - 1) || tracedTops.has(first)) continue;
    // It walks clockwise along the side of the cell at x, y that faces `way`.
    let [x, y, way] = [left, top, 0];
    const corners: string[] = [];
    do {
      if (way === 0) tracedTops.add(y * side + x);
      const [outX, outY] = WAYS[way] ?? WAYS[0];
      const [onX, onY] = [-outY, outX];
      const addCorner = (on: number): void => {
        const out = 0.5 - INSET;
        corners.push(point(x + 0.5 + outX * out + onX * on, y + 0.5 + outY * out + onY * on));
      };
      if (!has(x + onX, y + onY)) {
        addCorner(0.5 - INSET);
        way = (way + 1) % 4;
      } else if (has(x + onX + outX, y + onY + outY)) {
        addCorner(0.5 + INSET);
        [x, y, way] = [x + onX + outX, y + onY + outY, (way + 3) % 4];
      } else [x, y] = [x + onX, y + onY];
    } while (x !== left || y !== top || way !== 0);
    const text = textIn(first);
    if (text > 0) {
      corners.unshift(point(left + INSET + text * CHARACTER_WIDTH, top + INSET));
      corners.splice(-1, 1, point(left + INSET, top + TEXT_HEIGHT));
    }
    path += `M${corners.join("L")}${text > 0 ? "" : "z"}`;
  }
  return path;
}

function point(x: number, y: number): string {
  return `${x.toFixed(2)} ${y.toFixed(2)}`;
}
