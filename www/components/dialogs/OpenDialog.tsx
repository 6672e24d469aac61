import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useApp } from "../../state/app";
import { EXAMPLES } from "../../state/examples";
import { Dialog } from "./Dialog";

export function OpenDialog(): JSX.Element {
  const { board, dialog, opening, switching } = useApp();
  const field = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const closeAnd = (action: () => unknown) => (): void => {
    action();
    dialog.value = undefined;
  };
  const openPicked = (): void => {
    const file = picker.current?.files?.[0];
    if (file) void opening.openFile(file);
  };
  return (
    <Dialog title="Open a puzzle">
      <label class="field">
        Paste or type it, in any layout and alphabet
        <textarea ref={field} rows={7} wrap="off" spellcheck={false} autocapitalize="off" />
      </label>
      <div class="button-row">
        <button
          type="button"
          class="primary"
          onClick={closeAnd(() =>
            opening.openText({ text: field.current?.value ?? "", origin: "text" }),
          )}
        >
          Open this text
        </button>
        <button type="button" onClick={() => picker.current?.click()}>
          Choose a file
        </button>
        <input ref={picker} type="file" hidden onChange={closeAnd(openPicked)} />
      </div>
      <h3>Or pick an example</h3>
      <div class="examples">
        {EXAMPLES.map(({ name, note, puzzle }) => (
          <button
            key={name}
            type="button"
            onClick={closeAnd(() => switching.open(puzzle, board.alphabet.value))}
          >
            <strong>{name}</strong> <span>{note}</span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
