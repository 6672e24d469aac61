import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { pieces, type Value } from "../wording";
import type { Selection } from "./board/useSelecting";

interface WordsProps {
  of: Value;
  /** With it, the name of a cell lights that cell up when it is pointed at. */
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
        return (
          <span
            key={index}
            class="cell-name"
            onPointerEnter={() => selection.point((mark.row - 1) * side + mark.column - 1)}
            onPointerLeave={({ pointerType }) =>
              pointerType === "mouse" && selection.point(undefined)
            }
          >
            {text}
          </span>
        );
      })}
    </span>
  );
}
