import { Component, type JSX } from "preact";
import { type CellLook, COLOURS, limitLook, patternOf, symbolsIn } from "./looks";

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
  uncaged: "in no cage",
  doubt: "may be misread",
};

interface CellProps extends CellLook {
  /** The same array for as long as the alphabet stays. */
  labels: string[];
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
        data-colour={cell.colour || undefined}
        data-on-trial={cell.isOnTrial || undefined}
        data-proposal={cell.proposal}
        data-gone={cell.gone}
        data-caged={cell.cage && (cell.corner ? "corner" : true)}
        {...inGrid}
      >
        {cell.label || ((cell.marks | cell.limit) !== 0 && <PencilMarks {...cell} />)}
        {cell.corner && (
          <span class="corner" aria-hidden="true">
            {cell.corner}
          </span>
        )}
      </div>
    );
  }
}

function spoken(cell: CellProps): string {
  const labelsIn = (symbols: number): string =>
    symbolsIn(symbols)
      .map((symbol) => cell.labels[symbol])
      .join(" ");
  const colouredMarks = symbolsIn(cell.marks).map((symbol) => {
    const colour = COLOURS[Number(cell.markColours?.[symbol]) - 1];
    return colour && `${colour} ${cell.labels[symbol]}`;
  });
  return [
    cell.name,
    cell.label,
    SPOKEN_KINDS[cell.kind],
    cell.marks !== 0 && `marks ${labelsIn(cell.marks)}`,
    ...colouredMarks,
    cell.limit !== 0 && `limited to ${labelsIn(cell.limit)}`,
    cell.cage,
    cell.isPrize && "prize cell",
    COLOURS[cell.colour - 1],
    cell.isOnTrial && "since the bookmark",
    cell.highlight === "pair" && "two candidates",
    cell.highlight === "place" && "possible place",
    cell.flag &&
      (cell.flag === "wrong" && !cell.label ? "lacks its true symbol" : SPOKEN_FLAGS[cell.flag]),
    cell.proposal && `${cell.proposal} would fit`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** Each symbol has its own place in the pattern, so that marks and limits can be read by shape. */
function PencilMarks({ marks, markColours, limit, litMark, labels }: CellProps): JSX.Element {
  const { cols } = patternOf(labels.length);
  return (
    <span class="marks" aria-hidden="true">
      {symbolsIn(marks | limit).map((symbol) => (
        <span
          key={symbol}
          data-lit={symbol === litMark || undefined}
          data-colour={Number(markColours?.[symbol]) || undefined}
          data-limit={limitLook(symbol, marks, limit)}
          style={{ gridArea: `${Math.floor(symbol / cols) + 1} / ${(symbol % cols) + 1}` }}
        >
          {/* The space keeps the marks apart as text, as they are in the cell's name. */}
          {`${labels[symbol]} `}
        </span>
      ))}
    </span>
  );
}
