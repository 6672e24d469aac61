import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { ProblemView } from "../../engine/wasm";
import { t } from "../../wording";
import type { Drawn } from "./highlights";
import type { ItemGroup } from "./topics";
import type { Watch } from "./watch";

/** Rows can be thinner than a pixel, so the pointer snaps to a placed row within this distance. */
const REACH_PIXELS = 4;

interface DenseProps {
  watch: Watch;
  view: ProblemView;
  drawn: Drawn;
  groups: ItemGroup[] | undefined;
}

/** A matrix with too many nodes for their pointers to be drawn. All its rows are squeezed into view. */
export function DenseView({
  watch,
  view,
  drawn: [names, options],
  groups,
}: DenseProps): JSX.Element {
  const [highlights, { pointing }] = [watch.highlights.value, watch];
  const rows = useMemo(
    () => options.map((items, y) => items.map((x) => `M${x + 0.1} ${y + 0.5}h.8`).join("")),
    [options],
  );
  const all = useMemo(() => rows.join(""), [rows]);
  const [item, option] = [
    pointing.item.value ?? highlights.item,
    pointing.option.value ?? highlights.option,
  ];
  const { primaryCount } = view;
  const kinds: ItemGroup[] = groups ?? [
    ["primary", primaryCount],
    ["secondary", names.length - primaryCount],
  ];
  const onPointer = ({ currentTarget, clientY }: PointerEvent): void => {
    const { top, height } = (currentTarget as Element).getBoundingClientRect();
    const rowsAPixel = options.length / height;
    const y = Math.min((clientY - top) * rowsAPixel, options.length - 1);
    const near = highlights.placed.find(
      (each) => Math.abs(each + 0.5 - y) < REACH_PIXELS * rowsAPixel,
    );
    pointing.at({ option: near ?? Math.max(0, Math.floor(y)) });
  };
  return (
    <figure
      class="dense"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys point in it.
      tabIndex={0}
      aria-label={t("watch-matrix-keys")}
      onKeyDown={(event) => pointing.onKey(event, [...names.keys()], [...options.keys()])}
      onPointerLeave={pointing.leave}
      onBlur={pointing.leave}
    >
      <div class="kinds">
        {kinds
          .filter(([, count]) => count > 0)
          .map(([kind, count]) => (
            <span key={kind} style={{ flex: count }}>
              {t(`watch-group-${kind}`, { count })}
            </span>
          ))}
      </div>
      <span class="down">{t("watch-option-count", { count: options.length })}</span>
      <svg
        viewBox={`0 0 ${names.length} ${options.length}`}
        preserveAspectRatio="none"
        aria-hidden="true"
        onPointerMove={onPointer}
        onPointerDown={onPointer}
      >
        {item !== undefined && (
          <rect
            class="lane"
            x={item}
            width="1"
            height={options.length}
            data-wrong={highlights.isDeadEnd === true && item === highlights.item}
          />
        )}
        <path class="all" d={all} />
        <path
          class="open"
          d={rows.filter((_, each) => highlights.stateOf(each) === "open").join("")}
        />
        {option !== undefined && <path class="lit" d={`M0 ${option + 0.5}H${names.length}`} />}
        {highlights.placed.map((each) => (
          <g key={each} data-state={highlights.stateOf(each)}>
            <path d={rows[each]} />
            <path class="stressed" d={rows[each]} />
          </g>
        ))}
        {option !== undefined && !highlights.placed.includes(option) && (
          <path class="stressed" d={rows[option]} />
        )}
      </svg>
    </figure>
  );
}
