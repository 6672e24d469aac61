import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import captionFont from "../../../src/drawing/typeface/caption.woff2?inline";
import glyphs from "../../../src/drawing/typeface/glyphs.txt?raw";
import { drawBoard, SUBJECTS, type Subject, subjectsOnOffer } from "../../game/drawing";
import { pngOf } from "../../platform/png";
import { Button } from "../../ui/Button";
import { Drawn } from "../../ui/Drawn";
import { Select } from "../../ui/Select";
import { type Message, msg, say, t } from "../../wording";
import { News } from "./News";
import type { Needs } from "./sharing";

const LONGEST_TITLE = 200;

export function PictureSharing({ needs }: { needs: Needs }): JSX.Element {
  const subject = useSignal<Subject>("puzzle");
  const news = useSignal<Message>();
  const tell = (latest: Message): void => {
    news.value = latest;
  };
  const draft = needs.drafts.named<string>(`picture-title:${needs.board.kept.value.key.value}`);
  const title = draft.value ?? "";
  const draw = (typeface?: [string, string]): string =>
    drawBoard(needs, subject.value, { title, statesMainRule: false, typeface });
  const svgFile = (): Blob => new Blob([draw([glyphs, captionFont])], { type: "image/svg+xml" });
  const save = (ending: string, file: Blob): void => {
    const words = [...wordsOf(title), t("share-file-name", { subject: subject.value })];
    const name = `${words.join("-")}.${ending}`;
    needs.files.download(name, file);
    tell(msg("share-downloading", { name }));
  };
  const savePng = (): void => {
    pngOf(svgFile()).then(
      (png) => save("png", png),
      () => tell(msg("share-no-png")),
    );
  };
  return (
    <>
      <div class="button-row">
        <Select
          label={t("share-picture-of")}
          options={subjectsOnOffer(needs)}
          nameOf={(option) => say(SUBJECTS[option])}
          value={subject.value}
          onChange={(option) => {
            subject.value = option;
          }}
        />
        <label class="field">
          {t("share-picture-title")}
          <input
            type="text"
            maxLength={LONGEST_TITLE}
            value={title}
            onInput={({ currentTarget }) => {
              draft.value = currentTarget.value;
            }}
          />
        </label>
      </div>
      <Drawn svg={draw()} />
      <div class="button-row">
        <Button class="primary" onClick={savePng}>
          {t("share-download-png")}
        </Button>
        <Button onClick={() => save("svg", svgFile())}>{t("share-download-svg")}</Button>
      </div>
      <News of={news.value} />
    </>
  );
}

/** The first few, in a form that any file system takes. */
function wordsOf(title: string): string[] {
  return title.slice(0, 40).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}
