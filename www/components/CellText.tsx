import type { JSX } from "preact";
import { useApp } from "../state/app";

/** Text in which the names of cells light those cells up when pointed at. */
export function CellText({ text }: { text: string }): JSX.Element {
  const { board, lesson } = useApp();
  const parts = text.split(/\b(r\d+c\d+)\b/).map((part, index) => {
    if (index % 2 === 0) return part;
    const point = (cell?: number) => (): void => {
      lesson.pointedCell.value = cell;
    };
    return (
      <span
        key={index}
        class="cell-name"
        onPointerEnter={point(board.cellNamed(part))}
        onPointerLeave={(event) => event.pointerType === "mouse" && point()()}
      >
        {part}
      </span>
    );
  });
  return <span>{parts}</span>;
}
