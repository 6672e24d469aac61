import type { JSX } from "preact";
import { shortened } from "../../ui/format";
import { say, t } from "../../wording";
import { Label } from "./Label";
import { HEADERS, NODE, pointerPaths, ROOT } from "./pointerPaths";
import type { Watch } from "./watch";

const LONGEST_NAME = 14;
const LONGEST_COLOUR = 4;
/** A matrix of few rows is not blown up beyond the size that it would have with this many. */
const FEWEST_ROWS = 6;
/** The width of a character, for text of size 1. */
const CHARACTER = 0.56;

/** A small matrix's nodes and pointers, as the engine has them at this moment. */
export function LinksView({ watch }: { watch: Watch }): JSX.Element | null {
  const [frame, highlights, { pointing }] = [
    watch.watching.readFrame.value,
    watch.highlights.value,
    watch,
  ];
  if (!frame?.links) return null;
  const multiplicities = watch.programme.reading.view.value?.multiplicities;
  const columns = frame.links.columns.map((column) => ({
    ...column,
    name: asWritten(multiplicities?.[column.item]) + say(column.name),
  }));
  const rows = frame.links.rows.map((row) => ({ ...row, name: say(row.name) }));
  const size = Math.max(columns.length, rows.length) > 12 ? 0.78 : 0.42;
  const widthOf = (named: { name: string }[]): number =>
    size *
    CHARACTER *
    Math.min(LONGEST_NAME + 1, Math.max(0, ...named.map(({ name }) => name.length)));
  const root = t("watch-root");
  const isUpright = widthOf(columns) < 0.95;
  const [left, top] = [
    Math.max(widthOf([...rows, { name: root }]) + 0.9, 2),
    (isUpright ? size : widthOf(columns)) + 1.8,
  ];
  // Only a secondary item's header points to itself.
  const secondary = columns.findIndex((column, x) => column.left === x);
  const [width, height] = [
    left + columns.length,
    top + Math.max(rows.length, FEWEST_ROWS) + (secondary < 0 ? -0.4 : size),
  ];
  const namesY = -1.55 - size / 2;
  const [hasPointers, isPicking] = [watch.shows("pointers"), !watch.shows("search")];
  const litItems = new Set([
    ...(pointing.meaning.value?.items ?? [pointing.item.value]),
    highlights.item,
  ]);
  const [itemX, optionY] = [
    columns.findIndex(({ item }) => item === highlights.item),
    rows.findIndex(({ option }) => option === highlights.option),
  ];
  const pointedX = columns.findIndex(({ item }) => item === pointing.item.value);
  const hasChanged = frame.closeUp !== undefined && itemX >= 0;
  const pointers = pointerPaths(frame.links, hasChanged ? [itemX, optionY] : undefined);
  const header = (x: number): JSX.Element => (
    <rect class="header" x={x - NODE} y={HEADERS - NODE} width={2 * NODE} height={2 * NODE} />
  );
  return (
    <figure
      class="link-view"
      data-exact={watch.shows("grains")}
      data-wide={columns.length > 30}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys point in it.
      tabIndex={0}
      aria-label={t("watch-matrix-keys")}
      data-picking={isPicking}
      onKeyDown={(event) => {
        const option = pointing.option.value;
        if (isPicking && event.key === "Enter" && option !== undefined) watch.pick(option);
        pointing.onKey(
          event,
          columns.map(({ item }) => item),
          rows.map((row) => row.option),
        );
      }}
      onPointerLeave={pointing.leave}
      onBlur={pointing.leave}
    >
      <svg
        viewBox={`${-left} ${-top} ${width} ${height}`}
        role="img"
        aria-label={t("watch-links", { items: columns.length, options: rows.length })}
      >
        {columns.map(({ item, name, isCovered }, x) => (
          <g
            key={item}
            data-out={isCovered}
            data-lit={litItems.has(item)}
            data-wrong={highlights.isDeadEnd === true && x === itemX}
            onPointerEnter={() => pointing.at({ item })}
          >
            <rect class="lane" x={x - 0.5} y={-top} width="1" height={top + rows.length - 0.5} />
            <Label
              class={isUpright ? "upright" : undefined}
              x={x}
              y={isUpright ? namesY : -1.55}
              size={size}
              isTurned={!isUpright}
            >
              {shortened(name, LONGEST_NAME)}
            </Label>
            {hasPointers && header(x)}
          </g>
        ))}
        {rows.map(({ option, name, nodes }, y) => {
          const xs = nodes.map(({ column }) => column);
          return (
            // biome-ignore lint/a11y/noStaticElementInteractions: the figure takes Enter for its rows.
            <g
              key={option}
              data-state={highlights.stateOf(option)}
              data-lit={option === pointing.option.value || xs.includes(pointedX)}
              onPointerEnter={() => pointing.at({ option })}
              onClick={isPicking ? () => watch.pick(option) : undefined}
            >
              <rect class="lane" x={-left} y={y - 0.5} width={width - 0.5} height="1" />
              <Label class="option" x={-0.7} y={y} size={size}>
                {name}
              </Label>
              <path class="sideways" d={`M${Math.min(...xs)} ${y}H${Math.max(...xs)}`} />
              {nodes.map(({ column, isLinked }) => (
                <circle key={column} cx={column} cy={y} r={NODE} data-out={!isLinked} />
              ))}
              {nodes.map(
                ({ column, colour }) =>
                  colour && (
                    <Label
                      key={column}
                      class="colour"
                      x={column + NODE}
                      y={y - 2 * NODE}
                      size={0.7 * size}
                    >
                      {shortened(colour, LONGEST_COLOUR)}
                    </Label>
                  ),
              )}
            </g>
          );
        })}
        {secondary >= 0 && (
          <>
            <path class="divider" d={`M${secondary - 0.5} ${-top}V${rows.length + size}`} />
            <Label class="root" x={secondary - 0.3} y={rows.length - 0.4 + 0.65 * size} size={size}>
              {t(
                columns.length - secondary > 4
                  ? "watch-secondary-items"
                  : "watch-secondary-items.short",
              )}
            </Label>
          </>
        )}
        {hasPointers && (
          <>
            {header(ROOT)}
            <Label class="option root" x={ROOT + 0.4} y={namesY} size={size}>
              {root}
            </Label>
            <path class="pointer stale" d={pointers.stale} />
            <path class="pointer" d={pointers.live} />
            <path class="pointer changed" d={pointers.changed} />
            {hasChanged && <circle class="ring" cx={itemX} cy={optionY} r={NODE + 0.08} />}
          </>
        )}
      </svg>
    </figure>
  );
}

/** What stands before an item's name in Knuth's format. */
function asWritten([least, most]: [number, number] = [1, 1]): string {
  if (least !== most) return `${least}:${most}|`;
  return most === 1 ? "" : `${most}|`;
}
