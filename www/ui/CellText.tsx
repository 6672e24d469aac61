import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { splitAtCells } from "../engine/wasm";
import type { Selection } from "./board/useSelecting";

interface CellTextProps {
  text: string;
  selection: Pick<Selection, "side" | "point">;
}

/** Text in which the names of cells light those cells up when pointed at. */
export function CellText({ text, selection }: CellTextProps): JSX.Element {
  // A name that vanishes under the pointer gets no event to say so.
  useEffect(() => () => selection.point(undefined), [text, selection]);
  return (
    <span>
      {splitAtCells(text, selection.side.value).map((piece, index) =>
        piece.cell === undefined ? (
          piece.text
        ) : (
          <span
            key={index}
            class="cell-name"
            onPointerEnter={() => selection.point(piece.cell)}
            onPointerLeave={({ pointerType }) =>
              pointerType === "mouse" && selection.point(undefined)
            }
          >
            {piece.text}
          </span>
        ),
      )}
    </span>
  );
}
