import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { allAlphabets } from "../../engine/wasm";
import { Button, IconButton } from "../../ui/Button";
import { Select } from "../../ui/Select";
import { showLine, TextArea } from "../../ui/TextArea";
import { msg, say, sentences, t } from "../../wording";
import type { Mending } from "./mending";

/** Enough for a one-line 25×25. */
const LONGEST_EXCERPT = 700;

export function MendControls({ mending }: { mending: Mending }): JSX.Element {
  const { alphabet } = mending;
  const close = (
    <IconButton icon="close" label={t("mend-discard")} onClick={() => mending.close()} />
  );
  // With no text to edit, the first remedy is the main button.
  if (!mending.showsText)
    return (
      <div class="button-row mend-controls">
        {remedyButtons(mending, { class: "primary main" })[0]}
        {close}
      </div>
    );
  return (
    <div class="button-row mend-controls">
      <Button class="primary" onClick={() => mending.read()}>
        {t("mend-read")}
      </Button>
      <Button class="snug" onClick={() => mending.solve()}>
        {t("solve")}
      </Button>
      <Select
        label={t("mend-alphabet")}
        hideLabel
        options={[undefined, ...allAlphabets()]}
        nameOf={(option) => option ?? t("mend-any-alphabet")}
        value={alphabet.value}
        onChange={(option) => {
          alphabet.value = option;
        }}
      />
      {close}
    </div>
  );
}

function remedyButtons(mending: Mending, look?: { class: string }): JSX.Element[] {
  return mending.remedies().map(({ label, ...change }, index) => (
    <Button key={index} {...look} onClick={() => mending.read(change)}>
      {say(label)}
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
    <section ref={section} class="text-editor" aria-label={t("mend-text")}>
      {remedyButtons(mending).slice(mending.showsText ? 0 : 1)}
      {mending.showsText && <FaultyText mending={mending} />}
      {!refusal?.isUnsupported && (
        <Button class="small" onClick={() => mending.readAsProblem()}>
          {t("mend-as-problem")}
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
      aria-label={line ? t("mend-box-with-fault", { line }) : t("mend-box")}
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
      <p>
        {say(
          sentences(msg("mend-too-long"), line !== undefined && msg("mend-line-starts", { line })),
        )}
      </p>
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
