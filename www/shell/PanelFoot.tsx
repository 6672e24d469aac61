import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { focusCell } from "../ui/board/useSelecting";
import type { Stage } from "./stage";

interface Props {
  stage: Stage;
  details: RefObject<HTMLElement | null>;
  children: ComponentChildren;
}

/**
 * It is pinned to the bottom of a wide screen's panel, so it never moves. The details come first:
 * while they reach down to it, it is folded.
 */
export function PanelFoot({ stage, details, children }: Props): JSX.Element {
  const foot = useRef<HTMLDivElement>(null);
  const isFolded = useSignal(false);
  useLayoutEffect(() => {
    const [above, own] = [details.current, foot.current];
    if (!above || !own?.parentElement) return undefined;
    const observer = new ResizeObserver(() => {
      isFolded.value = above.getBoundingClientRect().bottom > own.getBoundingClientRect().top;
    });
    // Either one moves when the panel or its keypad changes size.
    for (const each of [own.parentElement, ...own.parentElement.children]) observer.observe(each);
    return () => observer.disconnect();
  }, [details, isFolded]);
  // A button here may vanish when it is pressed, and a dialog gives the focus back to where it was.
  const focusBoard = (): void => focusCell(stage.screen.value.cursor.cell.value);
  return (
    <div ref={foot} class="panel-foot" data-folded={isFolded.value} onClickCapture={focusBoard}>
      {children}
    </div>
  );
}
