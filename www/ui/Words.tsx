import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { pieces, type Value } from "../wording";
import type { Selection } from "./board/useSelecting";

interface WordsProps {
  of: Value;
  /** With it, the name of a cell lights that cell up when it is tapped or pointed at. */
  selection?: Pick<Selection, "side" | "point">;
}

/** A message whose cells and keys are set off. */
export function Words({ of, selection }: WordsProps): JSX.Element {
  const all = pieces(of);
  // A name that vanishes under the pointer gets no event to say so.
  const whole = all.map(({ text }) => text).join("");
  useEffect(() => () => selection?.point(undefined), [whole, selection]);
  return (
    <span>
      {all.map(({ text, mark }, index) => {
        if (mark === "key") return <kbd key={index}>{text}</kbd>;
        const side = selection?.side.value ?? 0;
        if (!mark || !selection || Math.max(mark.row, mark.column) > side) return text;
        const cell = (mark.row - 1) * side + mark.column - 1;
        return (
          <span
            key={index}
            class="cell-name"
            onPointerEnter={({ pointerType }) => pointerType === "mouse" && selection.point(cell)}
            onPointerLeave={({ pointerType }) =>
              pointerType === "mouse" && selection.point(undefined)
            }
            // A finger that scrolls the words never gets here. A second tap finds the cell again.
            onPointerUp={() => {
              selection.point(undefined);
              selection.point(cell);
            }}
          >
            {text}
          </span>
        );
      })}
    </span>
  );
}
