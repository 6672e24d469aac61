import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { allAlphabets } from "../../engine/wasm";
import { Button, IconButton } from "../../ui/Button";
import { Select } from "../../ui/Select";
import { showLine, TextArea } from "../../ui/TextArea";
import type { Mending } from "./mending";

/** Enough for a one-line 25×25. */
const LONGEST_EXCERPT = 700;

export function MendControls({ mending }: { mending: Mending }): JSX.Element {
  const { alphabet } = mending;
  const close = (
    <IconButton icon="close" label="Discard the text" onClick={() => mending.close()} />
  );
  // With no text to edit, the first remedy is the main button.
  if (!mending.showsText)
    return (
      <div class="button-row mend-controls">
        {remedyButtons(mending, "primary main")[0]}
        {close}
      </div>
    );
  return (
    <div class="button-row mend-controls">
      <Button class="primary" onClick={() => mending.read()}>
        Read again
      </Button>
      <Button class="snug" onClick={() => mending.solve()}>
        Solve
      </Button>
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
      {close}
    </div>
  );
}

function remedyButtons(mending: Mending, style = ""): JSX.Element[] {
  return mending.remedies().map(({ label, ...change }) => (
    <Button key={label} class={style} onClick={() => mending.read(change)}>
      {label}
    </Button>
  ));
}

/** The text, with the line at fault highlighted. */
export function MendView({ mending }: { mending: Mending }): JSX.Element {
  const { refusal } = mending;
  const section = useRef<HTMLElement>(null);
  const line = refusal?.line;

  useLayoutEffect(() => showLine(section.current, line ?? 1), [mending, line]);

  return (
    <section ref={section} class="text-editor" aria-label="The text to read">
      {remedyButtons(mending).slice(mending.showsText ? 0 : 1)}
      {mending.showsText && <FaultyText mending={mending} />}
      {!refusal?.isUnsupported && (
        <Button class="small" onClick={() => mending.readAsProblem()}>
          Read it as an exact-cover problem
        </Button>
      )}
    </section>
  );
}

function FaultyText({ mending }: { mending: Mending }): JSX.Element {
  const { refusal, text } = mending;
  const line = refusal?.line;
  return mending.isEditable ? (
    <TextArea
      aria-label={line ? `Puzzle text, with a fault on line ${line}` : "Puzzle text"}
      aria-invalid={refusal !== undefined}
      data-has-fault={line !== undefined}
      style={{ "--line": line }}
      value={text.value}
      onType={(typed) => {
        text.value = typed;
      }}
    />
  ) : (
    <>
      <p>This is too long to mend here. {line && `Line ${line} starts:`}</p>
      {line && (
        <pre>
          {text.value
            .split(/\r\n?|\n/, line)
            .at(-1)
            ?.slice(0, LONGEST_EXCERPT)}
        </pre>
      )}
    </>
  );
}
