import type { JSX } from "preact";
import type { RepairView } from "../generated/hexadoku";
import { useApp } from "../state/app";
import { repairText } from "../state/wording";

export function Repairs(): JSX.Element | null {
  const { board, checking } = useApp();
  const shown = checking.shownRepairs.value;
  const total = checking.report.value?.repairs.length ?? 0;
  if (total === 0) return null;
  const point = (repair?: RepairView) => (): void => {
    checking.pointedRepair.value = repair;
  };
  return (
    <>
      <p>Compare these with your source, likeliest first.</p>
      <ol class="repairs">
        {shown.map((repair) => (
          <li key={`${repair.cell} ${repair.symbol} ${repair.from}`}>
            <button
              type="button"
              onClick={() => {
                checking.apply(repair);
                // On a phone the list is out of sight of the board.
                scrollTo(0, 0);
              }}
              onPointerEnter={point(repair)}
              onPointerLeave={point()}
              onFocus={point(repair)}
              onBlur={point()}
            >
              <span>
                {repairText(repair, board.view.value)}{" "}
                {!repair.unique && <small>(several solutions)</small>}
              </span>
              <b>Apply</b>
            </button>
          </li>
        ))}
      </ol>
      {total > shown.length && (
        <button
          type="button"
          class="small"
          onClick={() => {
            checking.showsAllRepairs.value = true;
          }}
        >
          Show all {total}
        </button>
      )}
    </>
  );
}
