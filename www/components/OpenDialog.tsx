import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useApp } from "../state/app";
import { EXAMPLES } from "../state/examples";
import { Dialog } from "./Dialog";

export function OpenDialog(): JSX.Element {
  const { opening } = useApp();
  const field = useRef<HTMLTextAreaElement>(null);
  const refusal = useSignal<string>();
  return (
    <Dialog
      title="Open a puzzle"
      onClose={() => {
        opening.dialogIsOpen.value = false;
      }}
    >
      <label class="field">
        Paste or type it, as 16 rows or one line
        <textarea ref={field} rows={8} wrap="off" spellcheck={false} autocapitalize="off" />
      </label>
      {refusal.value && (
        <p role="alert" class="refusal">
          This cannot be read: {refusal.value}.
        </p>
      )}
      <div class="button-row">
        <button
          type="button"
          class="primary"
          onClick={() => {
            refusal.value = opening.tryText(field.current?.value ?? "");
          }}
        >
          Open this text
        </button>
      </div>
      <h3>Or pick an example</h3>
      <div class="examples">
        {EXAMPLES.map(({ name, note, puzzle }) => (
          <button key={name} type="button" onClick={() => opening.open(puzzle)}>
            <strong>{name}</strong> <span>{note}</span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
