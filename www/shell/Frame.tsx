import type { ComponentChildren, JSX } from "preact";
import { marginsOf } from "../ui/board/BoardLines";
import { BoardView } from "../ui/board/BoardView";
import { hasWideLabels, patternOf } from "../ui/board/looks";
import { Overlays } from "./Overlays";
import { each, Panel } from "./Panel";
import type { Stage } from "./stage";

interface FrameProps {
  stage: Stage;
  isCompact: boolean;
  masthead: ComponentChildren;
  /** What heads the panel where there is room. */
  modes?: ComponentChildren;
}

/** The screen that is showing, under a masthead. */
export function Frame({ stage, isCompact, masthead, modes }: FrameProps): JSX.Element {
  const { name, parts, view } = stage.screen.value;
  const { boxCols, boxRows, labels, side } = view.value;
  const pattern = patternOf(side);
  const [near, far] = marginsOf(view.value);
  const board = <ScreenBoard stage={stage} />;
  return (
    <div
      class={isCompact ? "page compact" : "page"}
      data-screen={name}
      data-wide={hasWideLabels(labels)}
      style={{
        "--side": side,
        "--near": near,
        "--far": far,
        "--span": near + side + far,
        "--box-cols": boxCols,
        "--box-rows": boxRows,
        "--pattern-cols": pattern.cols,
        "--pattern-rows": pattern.rows,
        "--half-side": Math.ceil(side / 2),
      }}
    >
      {masthead}
      <main>
        {parts.find((part) => part.around)?.around?.(board) ?? board}
        <Panel stage={stage} isCompact={isCompact} modes={modes} />
      </main>
      <Overlays stage={stage} />
    </div>
  );
}

function ScreenBoard({ stage }: { stage: Stage }): JSX.Element {
  const { cursor, parts, view } = stage.screen.value;
  const onHover = (cell: number | undefined): void => {
    for (const part of parts) part.onHover?.(cell);
  };
  return (
    <BoardView
      view={view.value}
      looks={stage.looks.value}
      selection={cursor}
      touching={stage}
      zoom={stage.zoom}
      onHover={onHover}
    >
      {each(parts, (part) => part.overlay?.() ?? part.evidence?.())}
    </BoardView>
  );
}
