import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Format } from "../../engine/wasm";
import { maxBytes } from "../../engine/wasm";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import { Select } from "../../ui/Select";
import { showLine, TextArea } from "../../ui/TextArea";
import { FORMATS, NOT_LOADED } from "./text";
import type { Written } from "./topics";
import type { Watch } from "./watch";

export function EditorView({ watch, written }: { watch: Watch; written: Written }): JSX.Element {
  const { editor, needs, programme } = watch;
  const section = useRef<HTMLElement>(null);
  const fault =
    written.text === programme.problem.value?.text
      ? programme.reading.view.value?.fault
      : undefined;
  const [line, warning] = [fault?.[1], watch.warning()];
  useLayoutEffect(() => {
    if (line) showLine(section.current, line);
  }, [line]);
  const openFile = async (file: File): Promise<void> => {
    const text = file.size <= maxBytes() ? await needs.files.textOf(file) : undefined;
    if (text === undefined) needs.notices.show(NOT_LOADED);
    else watch.read({ text, format: written.format });
  };
  return (
    <section ref={section} class="text-editor problem-editor" aria-label="Your own problem">
      <p>
        Name the items on the first line, with any secondary ones after a <kbd>|</kbd>. Then give
        each option a line, with the names of its items. Or write a row of 0s and 1s for each
        option. {!warning && "The text is kept until you close this tab."}
      </p>
      {warning && <p class="caution">{warning}</p>}
      <TextArea
        aria-label={line ? `Problem text, with a fault on line ${line}` : "Problem text"}
        aria-invalid={line !== undefined}
        data-has-fault={line !== undefined}
        style={{ "--line": line }}
        placeholder={"// An example\na b c | x\na b x\nc x\nc"}
        value={written.text}
        onType={(text) => editor.change({ text })}
      />
      <div class="button-row">
        <Button
          class="primary"
          enabled={written.text.trim() !== ""}
          onClick={() => watch.readEditor(written)}
        >
          Read it
        </Button>
        <Select
          label="Format"
          hideLabel
          options={[undefined, ...(Object.keys(FORMATS) as Format[])]}
          nameOf={(format) => (format ? FORMATS[format] : "Either format")}
          value={written.format}
          onChange={(format) => editor.change({ format })}
        />
        <FileButton onPick={openFile}>Open a file</FileButton>
      </div>
    </section>
  );
}
