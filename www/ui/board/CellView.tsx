import { Component, type JSX } from "preact";
import type { CellLook } from "./looks";
import { PencilMarks } from "./PencilMarks";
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
    return differs(next, this.props) || differs(this.props, next);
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
    const hasMarks = !cell.label && (cell.marks | cell.cornerMarks | cell.limit) !== 0;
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
        data-marked={hasMarks || undefined}
        data-on-trial={cell.isOnTrial || undefined}
        data-proposal={cell.proposal}
        data-gone={cell.gone}
        data-caged={cell.cageSize > 0 || undefined}
        {...inGrid}
      >
        {cell.label || (hasMarks && <PencilMarks {...cell} />)}
        {cell.corner && (
          <span class="corner" aria-hidden="true">
            {cell.corner}
          </span>
        )}
      </div>
    );
  }
}

/** It allocates nothing, as each move asks it of every cell. */
function differs<T extends object>(one: T, other: T): boolean {
  for (const name in one) if (one[name] !== other[name]) return true;
  return false;
}
