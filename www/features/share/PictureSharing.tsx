import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import captionFont from "../../../src/drawing/typeface/caption.woff2?inline";
import glyphs from "../../../src/drawing/typeface/glyphs.txt?raw";
import { drawBoard, SUBJECTS, type Subject, subjectsOnOffer } from "../../game/drawing";
import { pngOf } from "../../platform/png";
import { Button } from "../../ui/Button";
import { Drawn } from "../../ui/Drawn";
import { Select } from "../../ui/Select";
import type { SharingProps } from "./sharing";

const LONGEST_TITLE = 200;
const NO_PNG = "The browser would not make the PNG. The SVG has the same picture.";

export function PictureSharing({ needs, tell }: SharingProps): JSX.Element {
  const subject = useSignal<Subject>("puzzle");
  const draft = needs.drafts.named<string>("picture-title");
  const title = draft.value ?? "";
  const draw = (typeface?: [string, string]): string =>
    drawBoard(needs, subject.value, { title, statesMainRule: false, typeface });
  const svgFile = (): Blob => new Blob([draw([glyphs, captionFont])], { type: "image/svg+xml" });
  const save = (ending: string, file: Blob): void => {
    const name = `${[...wordsOf(title), subject.value].join("-")}.${ending}`;
    needs.files.download(name, file);
    tell(`Downloading ${name}.`);
  };
  const savePng = (): void => {
    pngOf(svgFile()).then(
      (png) => save("png", png),
      () => tell(NO_PNG),
    );
  };
  return (
    <>
      <div class="button-row">
        <Select
          label="Picture of"
          options={subjectsOnOffer(needs)}
          nameOf={(option) => SUBJECTS[option]}
          value={subject.value}
          onChange={(option) => {
            subject.value = option;
          }}
        />
        <label class="field">
          Title, if any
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
          Download PNG
        </Button>
        <Button onClick={() => save("svg", svgFile())}>Download SVG</Button>
      </div>
    </>
  );
}

/** The first few, in a form that any file system takes. */
function wordsOf(title: string): string[] {
  return title.slice(0, 40).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}
