import { Component, type JSX } from "preact";
import { type CellLook, symbolsIn } from "./looks";

const SPOKEN_KINDS: Record<CellLook["kind"], string> = {
  blank: "blank",
  clue: "clue",
  entry: "entry",
  solved: "solved",
  example: "example",
  forced: "forced",
  guess: "guess",
  stray: "not in the alphabet",
};

const SPOKEN_FLAGS: Record<NonNullable<CellLook["flag"]>, string> = {
  clash: "clashes",
  suspect: "suspect",
  wrong: "wrong",
  witness: "part of the reason",
  open: "differs between solutions",
  doubt: "may be misread",
};

interface CellProps extends CellLook {
  /** The same array for as long as the alphabet stays. */
  labels: string[];
  boxCols: number;
  isSelected: boolean;
  /** Undefined for a copy of a cell, which the keyboard and screen readers pass over. */
  tabIndex?: number;
}

/** It is drawn again only when a prop changes, for a move changes few of the board's cells. */
export class CellView extends Component<CellProps> {
  shouldComponentUpdate(next: CellProps): boolean {
    const names = Object.keys({ ...this.props, ...next }) as (keyof CellProps)[];
    return names.some((name) => this.props[name] !== next[name]);
  }

  render(cell: CellProps): JSX.Element {
    const inGrid = cell.tabIndex !== undefined && {
      role: "gridcell" as const,
      tabIndex: cell.tabIndex,
      "aria-label": spoken(cell),
      "aria-selected": cell.isSelected,
      "aria-invalid": cell.flag === "clash" || undefined,
      "data-value": cell.label,
    };
    return (
      <div
        class="cell"
        data-cell={cell.cell}
        data-kind={cell.kind}
        data-selected={cell.isSelected || undefined}
        data-highlight={cell.highlight}
        data-flag={cell.flag}
        data-prize={cell.isPrize || undefined}
        data-proposal={cell.proposal}
        data-gone={cell.gone}
        {...inGrid}
      >
        {cell.marks ? <PencilMarks {...cell} /> : cell.label}
      </div>
    );
  }
}

function spoken(cell: CellProps): string {
  const marks = symbolsIn(cell.marks).map((symbol) => cell.labels[symbol]);
  return [
    cell.name,
    cell.label,
    SPOKEN_KINDS[cell.kind],
    marks.length > 0 && `marks ${marks.join(" ")}`,
    cell.isPrize && "prize cell",
    cell.highlight === "place" && "possible place",
    cell.flag && SPOKEN_FLAGS[cell.flag],
    cell.proposal && `${cell.proposal} would fit`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** Each symbol has its own place in the pattern, so that marks can be read by shape. */
function PencilMarks({ marks, litMark, labels, boxCols }: CellProps): JSX.Element {
  return (
    <span class="marks" aria-hidden="true">
      {symbolsIn(marks).map((symbol) => (
        <span
          key={symbol}
          data-lit={symbol === litMark || undefined}
          style={{ gridArea: `${Math.floor(symbol / boxCols) + 1} / ${(symbol % boxCols) + 1}` }}
        >
          {labels[symbol]}
        </span>
      ))}
    </span>
  );
}
