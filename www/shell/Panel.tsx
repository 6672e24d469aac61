import { type ComponentChildren, Fragment, type JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Part } from "../game/screen";
import { Magnifier } from "../ui/board/Magnifier";
import { t } from "../wording";
import { PanelFoot } from "./PanelFoot";
import { StatusView } from "./StatusView";
import type { Stage } from "./stage";

/**
 * What the parts draw in one place. It is keyed by the kind of part, so that a button which two
 * screens share keeps its element, and the focus, from one to the other.
 */
export function each(parts: Part[], draw: (part: Part) => ComponentChildren): JSX.Element[] {
  return parts.flatMap((part) => {
    const drawn = draw(part);
    return drawn ? [<Fragment key={part.constructor}>{drawn}</Fragment>] : [];
  });
}

interface PanelProps {
  stage: Stage;
  isCompact: boolean;
  modes: ComponentChildren;
}

export function Panel({ stage, isCompact, modes }: PanelProps): JSX.Element {
  const { cursor, parts } = stage.screen.value;
  const isFull = isCompact && parts.some((part) => part.needsKeypadRoom?.());
  const keypad = isFull ? [] : each(parts, (part) => part.keypad?.());
  const isPressing = (part: Part): boolean => part.isPressing?.() === true;
  const pressing = parts.filter(isPressing);
  const details = each([...pressing, ...parts.filter((part) => !isPressing(part))], (part) =>
    part.details?.(),
  );
  const detailsBox = useRef<HTMLDivElement>(null);
  const foot = isCompact ? [] : each(parts, (part) => part.foot?.());
  // With no cell selected, the magnifier has nothing to show.
  const needsRoom = pressing.length > 0 || (cursor.cell.value === undefined && details.length > 0);
  return (
    <div class="panel" data-keypad={keypad.length > 0} data-needs-room={needsRoom}>
      {!isCompact && modes}
      <div class="console">
        <StatusView stage={stage} />
        <fieldset class="actions" aria-label={t("shell-actions")}>
          {each(parts, (part) => part.controls?.())}
        </fieldset>
      </div>
      {isCompact && keypad.length > 0 && <ScreenMagnifier stage={stage} />}
      {keypad}
      <div ref={detailsBox} class="details">
        {details}
      </div>
      {foot.length > 0 && (
        <PanelFoot stage={stage} details={detailsBox}>
          {foot}
        </PanelFoot>
      )}
    </div>
  );
}

function ScreenMagnifier({ stage }: { stage: Stage }): JSX.Element {
  const { cursor, parts, view } = stage.screen.value;
  return (
    <Magnifier
      view={view.value}
      looks={stage.looks.value}
      selection={cursor}
      touching={stage}
      zoom={stage.zoom}
    >
      {each(parts, (part) => part.evidence?.())}
    </Magnifier>
  );
}
