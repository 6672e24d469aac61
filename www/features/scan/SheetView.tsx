import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Corners } from "../../engine/scanning/types";
import type { Action } from "../../game/screen";
import { t } from "../../wording";
import { areSame, middleOf, type Point, surround, untangled } from "./corners";
import { Around, Pixels } from "./Pixels";
import type { Sheet } from "./scanner";
import type { Scanning } from "./scanning";

/** How much of the view's side the loupe enlarges. */
const LOUPE_SHARE = 0.1;

export interface Handles {
  /** The corner that the arrows move. */
  chosen: Signal<number | undefined>;
  cornerAction(press: { key: string; isShifted: boolean }): Action | undefined;
}

interface Props {
  sheet: Sheet;
  scanning: Scanning;
  handles: Handles;
}

/** The whole picture over the board, with the grid's outline and a handle at each corner. */
export function SheetView({ sheet, scanning, handles }: Props): JSX.Element {
  const { pixels } = sheet;
  const { left, top, side } = surround(pixels);
  const corners = scanning.corners.value;
  const grids = scanning.framing.value?.grids ?? [];
  const isDragging = useSignal(false);
  const held = corners?.[handles.chosen.value ?? -1];
  const percent = (length: number): string => `${(100 * length) / side}%`;
  const at = ([x, y]: Point): Record<string, string> => ({
    left: percent(x - left),
    top: percent(y - top),
  });
  return (
    <div class="sheet">
      <div
        class="photograph"
        role="img"
        aria-label={t("scan-your-picture")}
        style={{ ...at([0, 0]), width: percent(pixels.width), height: percent(pixels.height) }}
      >
        <Pixels pixels={pixels} />
      </div>
      <svg viewBox={`${left} ${top} ${side} ${side}`} aria-hidden="true">
        {grids.map((grid) => (
          <Outline key={String(grid)} kind="other" corners={grid} />
        ))}
        {corners && <Outline kind="chosen" corners={untangled(corners)} />}
      </svg>
      {grids.length > 1 &&
        grids.map((grid, index) => (
          <button
            key={String(grid)}
            type="button"
            class="grid-number small"
            style={at(middleOf(grid))}
            aria-pressed={areSame(grid, corners)}
            onClick={() => scanning.place(grid)}
          >
            {t("scan-grid-number", { number: index + 1 })}
          </button>
        ))}
      {corners?.map((corner, index) => (
        <Handle
          key={index}
          {...{ corner, handles, index, isDragging, side }}
          style={at(corner)}
          onMove={(to) => scanning.moveCorner(index, to)}
        />
      ))}
      {held && isDragging.value && (
        // A finger comes from below, so the loupe stays at the top, on the other side.
        <div class="loupe" data-side={held[0] < pixels.width / 2 ? "right" : "left"}>
          <Around pixels={pixels} middle={held} side={side * LOUPE_SHARE} />
        </div>
      )}
    </div>
  );
}

function Outline({ kind, corners }: { kind: "chosen" | "other"; corners: Corners }): JSX.Element {
  const points = corners.join(" ");
  return (
    <g data-outline={kind}>
      <polygon class="halo" points={points} />
      <polygon points={points} />
    </g>
  );
}

interface HandleProps {
  corner: Point;
  handles: Handles;
  index: number;
  isDragging: Signal<boolean>;
  /** Of the view, in the picture's pixels. */
  side: number;
  style: Record<string, string>;
  onMove(to: Point): void;
}

/** The corner moves as far as the pointer does, so it does not jump to where it was grasped. */
function Handle(props: HandleProps): JSX.Element {
  const { corner, handles, index, isDragging, side, style, onMove } = props;
  const grasp = useRef<{ from: Point; press: PointerEvent; scale: number } | undefined>(undefined);
  const choose = (): void => {
    handles.chosen.value = index;
  };
  return (
    <button
      type="button"
      class="handle"
      style={style}
      aria-label={t("scan-corner", { number: index + 1 })}
      data-chosen={handles.chosen.value === index}
      onFocus={choose}
      onPointerDown={(press) => {
        const { currentTarget: handle, pointerId } = press;
        if (press.button !== 0 || !handle.parentElement) return;
        handle.setPointerCapture(pointerId);
        grasp.current = { from: corner, press, scale: side / handle.parentElement.clientWidth };
        choose();
        isDragging.value = true;
      }}
      onPointerMove={({ clientX, clientY, pointerId }) => {
        if (grasp.current?.press.pointerId !== pointerId) return;
        const { from, press, scale } = grasp.current;
        const [right, down] = [clientX - press.clientX, clientY - press.clientY];
        onMove([from[0] + right * scale, from[1] + down * scale]);
      }}
      onLostPointerCapture={() => {
        grasp.current = undefined;
        isDragging.value = false;
      }}
      // Handled here, because the screen's own key handler would move the focus off this corner, and
      // leaves Enter to a button.
      onKeyDown={(event) => {
        const action = handles.cornerAction({ key: event.key, isShifted: event.shiftKey });
        if (!action) return;
        event.preventDefault();
        action();
      }}
    />
  );
}
