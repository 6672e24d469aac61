import { Component, type JSX } from "preact";
import { type CellLook, limitLook, patternOf, symbolsIn } from "./looks";
import { spoken } from "./spoken";

interface CellProps extends CellLook {
  /** The same array for as long as the alphabet stays. */
  labels: string[];
  isSelected: boolean;
  /** Undefined for a copy of a cell, which the keyboard and screen readers pass over. */
  tabIndex?: number;
  /** It is a prop so that a change of language draws the cell again. */
  language?: string;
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
      "aria-label": spoken(cell, cell.labels),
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
        data-caged={cell.cageSize > 0 ? (cell.corner ? "corner" : true) : undefined}
        {...inGrid}
      >
        {cell.label || ((cell.marks | cell.limit) !== 0 && <PencilMarks {...cell} />)}
        {cell.cornerMarks !== 0 && (
          <span class="corner-marks" aria-hidden="true">
            {symbolsIn(cell.cornerMarks).map((symbol) => (
              <span key={symbol} data-lit={symbol === cell.litMark || undefined}>
                {`${cell.labels[symbol]} `}
              </span>
            ))}
          </span>
        )}
        {cell.corner && (
          <span class="corner" aria-hidden="true">
            {cell.corner}
          </span>
        )}
      </div>
    );
  }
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
