import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Alphabet, allAlphabets } from "../generated/hexadoku";
import { useApp } from "../state/app";
import type { Draft } from "../state/opening";
import { IconButton } from "./Icon";
import { Select } from "./Select";

/** A text field grows sluggish beyond this many characters. */
const LONGEST_EDITABLE = 300_000;

/** Text that was refused, with its place marked, to be mended and read again. */
export function DraftView({ draft }: { draft: Draft }): JSX.Element {
  const { notices, opening } = useApp();
  const field = useRef<HTMLTextAreaElement>(null);
  const section = useRef<HTMLElement>(null);
  const alphabet = useSignal<Alphabet>();
  const line = draft.refusal?.line;
  const isEditable = draft.text.length <= LONGEST_EDITABLE;

  useLayoutEffect(() => {
    alphabet.value = draft.alphabet;
    section.current?.scrollIntoView({ block: "nearest" });
    const element = field.current;
    if (!element) return;
    element.value = draft.text;
    const lines = element.value.split("\n");
    const start = lines.slice(0, (line ?? 1) - 1).reduce((sum, text) => sum + text.length + 1, 0);
    element.setSelectionRange(start, start);
    element.scrollTop =
      (element.scrollHeight * (line ?? 0)) / lines.length - element.clientHeight / 2;
  }, [draft, line, alphabet]);

  const read = (chosen: Alphabet | undefined): boolean =>
    opening.openText({
      origin: draft.origin,
      text: field.current?.value ?? draft.text,
      alphabet: chosen,
    });
  const close = (): void => {
    opening.draft.value = undefined;
    notices.clear();
  };

  return (
    <section ref={section} class="draft" aria-label="The text to read">
      {isEditable ? (
        <textarea
          ref={field}
          aria-label={line ? `Puzzle text, with a fault on line ${line}` : "Puzzle text"}
          aria-invalid={draft.refusal !== undefined}
          data-marked={line !== undefined}
          style={{ "--line": line }}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
        />
      ) : (
        <>
          <p>This is too long to mend here.{line && ` Line ${line} starts:`}</p>
          {line && (
            <pre>
              {draft.text
                .split(/\r\n?|\n/, line)
                .at(-1)
                ?.slice(0, 700)}
            </pre>
          )}
        </>
      )}
      {draft.refusal?.remedies.map(({ alphabet: remedy, label }) => (
        <button key={remedy} type="button" onClick={() => read(remedy)}>
          {label}
        </button>
      ))}
      <div class="button-row">
        <Select
          label="Read in the alphabet"
          hideLabel
          options={[undefined, ...allAlphabets()]}
          nameOf={(option) => option ?? "Recognise"}
          value={alphabet.value}
          onChange={(option) => {
            alphabet.value = option;
          }}
        />
        <button type="button" class="primary" onClick={() => read(alphabet.value)}>
          Read again
        </button>
        <IconButton icon="close" label="Discard the text" onClick={close} />
      </div>
    </section>
  );
}
