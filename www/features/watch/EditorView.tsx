import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { maxBytes } from "../../engine/wasm";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import { Select } from "../../ui/Select";
import { detailed } from "../../ui/status";
import { showLine, TextArea } from "../../ui/TextArea";
import { Words } from "../../ui/Words";
import { msg, say, sentences, t } from "../../wording";
import { FORMATS } from "./choices";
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
    if (text === undefined) needs.notices.show(detailed("bad", "watch-not-loaded"));
    else watch.read({ text, format: written.format });
  };
  return (
    <section ref={section} class="text-editor problem-editor" aria-label={t("watch-topic-typed")}>
      <p>
        <Words of={sentences(msg("watch-editor-about"), !warning && msg("watch-editor-kept"))} />
      </p>
      {warning && <p class="caution">{say(warning)}</p>}
      <TextArea
        aria-label={line ? t("watch-editor-faulty", { line }) : t("watch-editor-text")}
        aria-invalid={line !== undefined}
        data-has-fault={line !== undefined}
        style={{ "--line": line }}
        placeholder={`// ${t("watch-editor-example")}\na b c | x\na b x\nc x\nc`}
        value={written.text}
        onType={(text) => editor.change({ text })}
      />
      <div class="button-row">
        <Button
          class="primary"
          enabled={written.text.trim() !== ""}
          onClick={() => watch.readEditor(written)}
        >
          {t("watch-read")}
        </Button>
        <Select
          label={t("watch-editor-format")}
          hideLabel
          options={[undefined, ...FORMATS]}
          nameOf={(format) => t(`watch-format-${format ?? "either"}`)}
          value={written.format}
          onChange={(format) => editor.change({ format })}
        />
        <FileButton onPick={openFile}>{t("watch-open-file")}</FileButton>
      </div>
    </section>
  );
}
