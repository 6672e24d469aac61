import type { JSX, TextareaHTMLAttributes } from "preact";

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
