import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { say, t, type Value } from "../wording";
import { IconButton } from "./Button";

const GAP_PIXELS = 4;

export interface DialogContent {
  title: Value;
  /** A list of commands. It drops from the visible match of this selector. A tap beside it closes it. */
  dropsFrom?: string;
  body: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({
  content: { title, dropsFrom, body },
  onClose,
}: {
  content: DialogContent;
  onClose: () => void;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    const anchor = dropsFrom && [...document.querySelectorAll(dropsFrom)].find(isDrawn);
    if (element && anchor) hang(element, anchor);
    // Left alone, the browser would put the focus on Close.
    if (!element?.querySelector("[autofocus]")) element?.focus();
    // Closing, unlike mere removal, gives the focus back to where it was.
    return () => element?.close();
  }, [dropsFrom]);
  const isBeside = ({ clientX, clientY, target }: MouseEvent): boolean => {
    if (target !== dialog.current || !dialog.current) return false;
    const { left, right, top, bottom } = dialog.current.getBoundingClientRect();
    return clientX < left || clientX > right || clientY < top || clientY > bottom;
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does the same.
    <dialog
      ref={dialog}
      class={dropsFrom && "dropdown"}
      aria-label={say(title)}
      tabIndex={-1}
      // A file picker's `cancel` bubbles up to here.
      onCancel={({ target }) => target === dialog.current && onClose()}
      onClick={(event) => dropsFrom && isBeside(event) && onClose()}
    >
      <header>
        <h2>{say(title)}</h2>
        <IconButton icon="close" label={t("close")} onClick={onClose} />
      </header>
      {body}
    </dialog>
  );
}

/** A dialog's last child: its main action, and what stands in its way. They never scroll out of view. */
export function DialogFoot({ children }: { children: ComponentChildren }): JSX.Element {
  return <div class="dialog-foot">{children}</div>;
}

function isDrawn(element: Element): boolean {
  return element.getClientRects().length > 0;
}

/** Puts the dialog under its anchor, or over it where there is no room. It never covers it. */
function hang(dialog: HTMLElement, anchor: Element): void {
  const { top, right, bottom } = anchor.getBoundingClientRect();
  const { width, height } = dialog.getBoundingClientRect();
  const fitsBelow = bottom + height + 2 * GAP_PIXELS <= innerHeight;
  const isBelow = fitsBelow || top < innerHeight - bottom;
  const room = (isBelow ? innerHeight - bottom : top) - 2 * GAP_PIXELS;
  Object.assign(dialog.style, {
    top: `${isBelow ? bottom + GAP_PIXELS : top - GAP_PIXELS - Math.min(height, room)}px`,
    left: `${Math.max(right - width, GAP_PIXELS)}px`,
    maxHeight: `${room}px`,
  });
}
