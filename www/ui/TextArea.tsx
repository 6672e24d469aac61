import type { JSX, TextareaHTMLAttributes } from "preact";

/** A text field grows sluggish beyond this many characters. */
export const LONGEST_EDITABLE = 300_000;

type TextAreaProps = Omit<TextareaHTMLAttributes, "ref"> & { onType?: (text: string) => void };

/** A field for grids, in which nothing is wrapped or corrected. */
export function TextArea({ onType, ...attributes }: TextAreaProps): JSX.Element {
  return (
    <textarea
      wrap="off"
      spellcheck={false}
      autocapitalize="off"
      autocomplete="off"
      onInput={({ currentTarget }) => onType?.(currentTarget.value)}
      {...attributes}
    />
  );
}

/** Scrolls the holder's field to a line, counted from 1, and puts the caret at its start. */
export function showLine(holder: HTMLElement | null, line: number): void {
  const field = holder?.querySelector("textarea");
  if (!field) return;
  const lines = field.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  field.setSelectionRange(start, start);
  field.scrollTop = (field.scrollHeight * line) / lines.length - field.clientHeight / 2;
}
