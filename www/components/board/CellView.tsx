import type { JSX } from "preact";
import { memo } from "preact/compat";
import { useApp } from "../../state/app";
import type { CellLook } from "../../state/looks";

const SPOKEN_FLAGS: Record<NonNullable<CellLook["flag"]>, string> = {
  clash: "clashes",
  suspect: "suspect",
  wrong: "wrong",
  witness: "part of the reason",
  open: "differs between solutions",
};

export function symbolsIn(marks: number): number[] {
  const symbols: number[] = [];
  for (let symbol = 0; marks >> symbol; symbol++) if ((marks >> symbol) & 1) symbols.push(symbol);
  return symbols;
}

/** What the style sheet goes by. */
export function lookAttributes(
  look: CellLook,
  isSelected: boolean,
): Record<string, string | number | boolean | undefined> {
  return {
    class: "cell",
    "data-cell": look.cell,
    "data-kind": look.kind,
    "data-selected": (isSelected && look.highlight === "place") || undefined,
    "data-highlight": look.highlight,
    "data-flag": look.flag,
    "data-prize": look.isPrize || undefined,
    "data-proposal": look.proposal,
    "data-gone": look.gone,
  };
}

/** Each symbol has its own place in the pattern, so that marks can be read by shape. */
export function PencilMarks({
  marks = 0,
  litMark,
}: Pick<CellLook, "marks" | "litMark">): JSX.Element {
  const { labels, side } = useApp().board;
  const across = Math.sqrt(side.value);
  return (
    <span class="marks" aria-hidden="true">
      {symbolsIn(marks).map((symbol) => (
        <span
          key={symbol}
          data-lit={symbol === litMark || undefined}
          style={{ gridArea: `${Math.floor(symbol / across) + 1} / ${(symbol % across) + 1}` }}
        >
          {labels.value[symbol]}
        </span>
      ))}
    </span>
  );
}

export const CellView = memo(function CellView(
  look: CellLook & { isTabStop: boolean; isSelected: boolean },
): JSX.Element {
  const { board, cursor, watching } = useApp();
  const { cell, name, label, kind, highlight, flag, proposal, marks } = look;
  const spoken = [
    name,
    label,
    kind,
    marks &&
      `marks ${symbolsIn(marks)
        .map((symbol) => board.labels.value[symbol])
        .join(" ")}`,
    look.isPrize && "prize cell",
    highlight === "place" && "possible place",
    flag && SPOKEN_FLAGS[flag],
    proposal && `${proposal} would fit`,
  ];
  return (
    <div
      {...lookAttributes(look, look.isSelected)}
      role="gridcell"
      tabIndex={look.isTabStop ? 0 : -1}
      aria-label={spoken.filter(Boolean).join(", ")}
      aria-selected={look.isSelected}
      aria-invalid={flag === "clash" || undefined}
      data-value={label}
      onPointerEnter={() => {
        watching.pointedItem.value = cell;
      }}
      onPointerLeave={({ pointerType }) => {
        if (pointerType === "mouse") watching.pointedItem.value = undefined;
      }}
      onFocus={() => cursor.cell.peek() !== cell && cursor.select(cell)}
    >
      {marks ? <PencilMarks marks={marks} litMark={look.litMark} /> : label}
    </div>
  );
});
