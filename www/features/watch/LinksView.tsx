import type { JSX } from "preact";
import type { Links } from "../../engine/wasm";
import type { Watching } from "./watching";

/** Room for the names, in units of one column. */
const LEFT = 4.2;
const TOP = 4.6;
const HEADERS = -1;
const ROOT = -1;
const NODE = 0.24;

type Point = [number, number];

/** A 4×4's nodes and pointers, as the engine has them at this step. */
export function LinksView({ watching }: { watching: Watching }): JSX.Element | null {
  const frame = watching.linkedFrame.value;
  if (!frame?.links) return null;
  const { columns, rows } = frame.links;
  const lit = new Set([...(watching.pointed.value?.items ?? []), frame.item]);
  const pointers = pointerPaths(frame.links);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <figure class="links" tabIndex={0}>
      <svg
        viewBox={`${-LEFT} ${-TOP - 1} ${columns.length + LEFT + 0.5} ${rows.length + TOP + 1.2}`}
        role="img"
        aria-label={`The links: ${columns.length} items and ${rows.length} options`}
      >
        {columns.map(({ item, name, isCovered }, x) => (
          <g
            key={item}
            data-out={isCovered}
            data-lit={lit.has(item)}
            onPointerEnter={() => {
              watching.pointedItem.value = item;
            }}
            onPointerLeave={() => {
              watching.pointedItem.value = undefined;
            }}
          >
            <rect class="lane" x={x - 0.5} y={-TOP - 1} width="1" height={rows.length + TOP + 1} />
            <text transform={`translate(${x} -1.6) rotate(-90)`}>{name}</text>
            <rect
              class="header"
              x={x - NODE}
              y={HEADERS - NODE}
              width={2 * NODE}
              height={2 * NODE}
            />
          </g>
        ))}
        <rect
          class="header"
          x={ROOT - NODE}
          y={HEADERS - NODE}
          width={2 * NODE}
          height={2 * NODE}
        />
        <path class="pointer sideways" d={pointers.sideways} />
        <path class="pointer stale" d={pointers.stale} />
        <path class="pointer" d={pointers.live} />
        {rows.map(({ name, isPlaced, nodes }, y) => (
          <g key={name} data-placed={isPlaced}>
            <text class="option" x="-0.9" y={y}>
              {name}
            </text>
            {nodes.map(({ column, isLinked }) => (
              <circle key={column} cx={column} cy={y} r={NODE} data-out={!isLinked} />
            ))}
          </g>
        ))}
      </svg>
      <figcaption class="aside">
        Squares head items, and each row of dots is an option. Solid lines are pointers in use; a
        stub at an end wraps round. What is unlinked turns hollow and is bypassed, but keeps its own
        pointers (dashed) to find its way back.
      </figcaption>
    </figure>
  );
}

function pointerPaths({ columns, rows }: Links): Record<"live" | "stale" | "sideways", string> {
  const paths = { live: "", stale: "", sideways: "" };
  const vertical = (
    x: number,
    y: number,
    { up, down }: { up?: number; down?: number },
    isLive: boolean,
  ): void => {
    paths[isLive ? "live" : "stale"] +=
      pointer([x, y], [x, down ?? HEADERS], [0, 1]) + pointer([x, y], [x, up ?? HEADERS], [0, -1]);
  };
  columns.forEach((column, x) => {
    vertical(x, HEADERS, column, true);
    const [right, left] = [column.right ?? ROOT, column.left ?? ROOT];
    paths[column.isCovered ? "stale" : "live"] +=
      pointer([x, HEADERS], [right, HEADERS], [1, 0]) +
      pointer([x, HEADERS], [left, HEADERS], [-1, 0]);
  });
  rows.forEach(({ nodes }, y) => {
    for (const node of nodes) vertical(node.column, y, node, node.isLinked);
    paths.sideways += `M${(nodes[0]?.column ?? 0) - 0.5} ${y}H${(nodes.at(-1)?.column ?? 0) + 0.5}`;
  });
  return paths;
}

/** A line with an arrowhead, just beside the one that points back. One that wraps round is a stub. */
function pointer([x, y]: Point, [toX, toY]: Point, [dx, dy]: Point): string {
  const distance = (toX - x) * dx + (toY - y) * dy;
  const length = distance > 0 ? distance - 2 * NODE : 0.26;
  const [sideX, sideY] = [-dy * 0.11, dx * 0.11];
  const barb = `l${sideX * 1.2 - dx * 0.2} ${sideY * 1.2 - dy * 0.2}`;
  return `M${x + dx * NODE + sideX} ${y + dy * NODE + sideY}l${dx * length} ${dy * length}${barb}`;
}
