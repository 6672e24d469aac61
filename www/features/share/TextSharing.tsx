import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { boxRegions, type GameView, type Grid, type Layout, writeGrid } from "../../engine/wasm";
import { isClassic } from "../../game/rules";
import { Button } from "../../ui/Button";
import { listed } from "../../ui/format";
import { Select } from "../../ui/Select";
import { TextArea } from "../../ui/TextArea";
import type { SharingProps } from "./sharing";

const LAYOUTS: Record<Layout, string> = {
  rows: "Rows",
  line: "One line",
  framed: "Framed",
  csv: "CSV",
  constraints: "With its rules",
};
const SUBJECTS = {
  puzzle: "Puzzle",
  solution: "Solution",
  marks: "Pencil marks",
  regions: "Regions",
};
const WORDS_LEFT_OUT = "Neither the link nor the text has the setter’s words.";

type Subject = keyof typeof SUBJECTS;

function whatTextLacks({ limitCount, mix }: GameView): string {
  const parts = [mix.isJigsaw && "regions", mix.isKiller && "cages", limitCount > 0 && "limits"];
  return `This text leaves out the ${listed([...parts.filter((part) => part !== false), "rules"])}.`;
}

export function TextSharing({ needs, copier }: SharingProps): JSX.Element {
  const { address, board, checking, files } = needs;
  const subject = useSignal<Subject>("puzzle");
  const view = board.view.value;
  // Rows would show little or nothing of a puzzle that is made of cages or limits.
  const layout = useSignal<Layout>(
    view.mix.isKiller || view.limitCount > 0 ? "constraints" : "rows",
  );
  const alphabet = useSignal(board.alphabet.value);
  const withProgress = useSignal(false);

  const link = address.linkTo(board.game.link(withProgress.value));
  const laidOut = (grid: Grid): string => writeGrid(grid, layout.value, alphabet.value);
  const solution = checking.solution.value;
  const texts: Record<Subject, string | undefined> = {
    puzzle: laidOut(view.puzzle),
    solution: solution && laidOut(solution),
    marks: board.game.pencilMarks(alphabet.value),
    regions: view.regions && boxRegions(view.puzzle),
  };
  const text = texts[subject.value] ?? "";
  const isGrid = subject.value !== "regions";
  const hasLayout = isGrid && subject.value !== "marks";
  const hasRules = hasLayout && layout.value === "constraints";
  const fileName = `${subject.value}.${hasLayout && layout.value === "csv" ? "csv" : "txt"}`;

  return (
    <>
      <div class="button-row">
        <Select
          label="Link to"
          hideLabel
          options={[false, true]}
          nameOf={(option) => (option ? "The puzzle with my progress" : "The puzzle alone")}
          value={withProgress.value}
          onChange={(option) => {
            withProgress.value = option;
          }}
        />
        <Button class="snug" onClick={copier(link, "Link copied.")}>
          Copy link
        </Button>
      </div>
      <input type="text" readOnly aria-label="The link" value={link} />
      <div class="button-row">
        <Select
          label="Grid"
          options={(Object.keys(SUBJECTS) as Subject[]).filter((each) => texts[each])}
          nameOf={(option) => SUBJECTS[option]}
          value={subject.value}
          onChange={(option) => {
            subject.value = option;
          }}
        />
        {hasLayout && (
          <Select
            label="Layout"
            options={Object.keys(LAYOUTS) as Layout[]}
            nameOf={(option) => LAYOUTS[option]}
            value={layout.value}
            onChange={(option) => {
              layout.value = option;
            }}
          />
        )}
        {isGrid && !hasRules && (
          <Select
            label="Written in"
            options={view.alphabets}
            value={alphabet.value}
            onChange={(option) => {
              alphabet.value = option;
            }}
          />
        )}
      </div>
      <TextArea
        class="preview"
        wrap={hasRules ? "soft" : "off"}
        readOnly
        aria-label="The text"
        rows={17}
        value={text}
      />
      {isGrid && !hasRules && !isClassic(view) && (
        <p class="aside caution">
          {whatTextLacks(view)}
          {hasLayout && (
            <Button
              class="small"
              onClick={() => {
                layout.value = "constraints";
              }}
            >
              Include them
            </Button>
          )}
        </p>
      )}
      {board.unappliedRules.value && <p class="caution">{WORDS_LEFT_OUT}</p>}
      <div class="button-row">
        <Button class="primary" onClick={copier(text, "Text copied.")}>
          Copy
        </Button>
        <Button onClick={() => files.download(fileName, text)}>Download</Button>
      </div>
    </>
  );
}
