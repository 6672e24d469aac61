import type { JSX } from "preact";
import type { GameView } from "../../engine/wasm";
import { holds } from "./area";
import { Pane } from "./Pane";
import { focusCell, type Selection } from "./useSelecting";
import type { Zoom } from "./zoom";

interface RulerProps {
  of: "row" | "column";
  view: GameView;
  selection: Selection;
  zoom: Zoom;
}

/**
 * The numbers of the rows or columns. A tap on one magnifies that line, or goes back to the box.
 * The keyboard and screen readers have the same choice among the aids.
 */
export function Ruler({ of: kind, view, selection, zoom }: RulerProps): JSX.Element {
  const { side } = view;
  const name = kind === "row" ? "rows" : "cols";
  const current = selection.cells.value.at(-1);
  const area = zoom.areaAt(current);
  const from = current ?? 0;
  /** The line's cell that is level with the selected one. */
  const cellIn = (line: number): number =>
    kind === "row" ? line * side + (from % side) : from - (from % side) + line;
  const isMagnified = (line: number): boolean =>
    area.kind === kind && holds(view, area, cellIn(line));

  const onTap = ({ clientX, clientY, currentTarget }: MouseEvent): void => {
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    const share = kind === "row" ? (clientY - top) / height : (clientX - left) / width;
    const line = zoom.lineAt(kind, share);
    if (isMagnified(line)) zoom.magnify("box");
    // Several selected cells took work, and a look at another line should not undo it.
    else if (selection.cells.value.length > 1) zoom.magnify(kind, cellIn(line));
    else {
      zoom.magnify(kind);
      selection.select(cellIn(line));
    }
    focusCell(selection.cells.value.at(-1));
  };

  return (
    <>
      <Pane area={name} zoom={zoom}>
        <div class={`ruler ${name}`} aria-hidden="true">
          {Array.from({ length: side }, (_, line) => (
            <span
              key={line}
              data-current={cellIn(line) === current}
              data-magnified={isMagnified(line) || undefined}
            >
              {line + 1}
            </span>
          ))}
        </div>
      </Pane>
      <div class={`ruler-target ${name}`} aria-hidden="true" onClick={onTap} />
    </>
  );
}
