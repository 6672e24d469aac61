import type { JSX } from "preact";
import { memo } from "preact/compat";
import { useApp } from "../state/app";
import type { CellLook } from "../state/looks";

const SPOKEN_FLAGS: Record<NonNullable<CellLook["flag"]>, string> = {
  clash: "clashes",
  suspect: "suspect",
  wrong: "wrong",
  witness: "part of the reason",
  open: "differs between solutions",
};

export const CellView = memo(function CellView(
  look: CellLook & { isTabStop: boolean; isSelected: boolean },
): JSX.Element {
  const { cursor, watching } = useApp();
  const { cell, name, label, kind, highlight, flag, proposal } = look;
  const spoken = [
    name,
    label,
    kind,
    flag && SPOKEN_FLAGS[flag],
    proposal && `${proposal} would fit`,
  ];
  return (
    <div
      role="gridcell"
      tabIndex={look.isTabStop ? 0 : -1}
      aria-label={spoken.filter(Boolean).join(", ")}
      aria-selected={look.isSelected}
      aria-invalid={flag === "clash" || undefined}
      data-value={label}
      data-kind={kind}
      data-highlight={highlight}
      data-flag={flag}
      data-proposal={proposal}
      data-gone={look.gone}
      onPointerEnter={() => {
        watching.pointedItem.value = cell;
      }}
      onPointerLeave={({ pointerType }) => {
        if (pointerType === "mouse") watching.pointedItem.value = undefined;
      }}
      onPointerDown={() => cursor.select(cell)}
      onFocus={() => cursor.cell.peek() !== cell && cursor.select(cell)}
    >
      {label}
    </div>
  );
});
