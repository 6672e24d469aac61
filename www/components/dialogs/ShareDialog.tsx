import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { type Layout, writeGrid } from "../../generated/hexadoku";
import { copy, download } from "../../platform/files";
import { useApp } from "../../state/app";
import { Select } from "../Select";
import { Dialog } from "./Dialog";

const LAYOUTS: Record<Layout, string> = {
  rows: "Rows",
  line: "One line",
  framed: "Framed",
  csv: "CSV",
};

export function ShareDialog(): JSX.Element {
  const { board, checking, link } = useApp();
  const subject = useSignal("Puzzle");
  const layout = useSignal<Layout>("rows");
  const alphabet = useSignal(board.alphabet.value);
  const withProgress = useSignal(false);
  const address = withProgress.value ? link.toProgress() : link.toPuzzle();
  const news = useSignal("");
  const solution = checking.solution.value;
  const grid = subject.value === "Solution" && solution ? solution : board.puzzle.value;
  const text = writeGrid(grid, layout.value, alphabet.value);
  const fileName = `${subject.value.toLowerCase()}.${layout.value === "csv" ? "csv" : "txt"}`;
  const copier = (what: string, content: string) => async (): Promise<void> => {
    news.value = (await copy(content))
      ? `${what} copied.`
      : "The browser would not copy it. Select it and copy it yourself.";
  };
  return (
    <Dialog title="Share">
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
        <button type="button" class="snug" onClick={copier("Link", address)}>
          Copy link
        </button>
      </div>
      <input type="text" readOnly aria-label="The link" value={address} />
      <div class="button-row">
        <Select
          label="Grid"
          options={solution ? ["Puzzle", "Solution"] : ["Puzzle"]}
          value={subject.value}
          onChange={(option) => {
            subject.value = option;
          }}
        />
        <Select
          label="Layout"
          options={Object.keys(LAYOUTS) as Layout[]}
          nameOf={(option) => LAYOUTS[option]}
          value={layout.value}
          onChange={(option) => {
            layout.value = option;
          }}
        />
        <Select
          label="Written in"
          options={board.view.value.alphabets}
          value={alphabet.value}
          onChange={(option) => {
            alphabet.value = option;
          }}
        />
      </div>
      <textarea class="preview" readOnly aria-label="The text" rows={16} wrap="off" value={text} />
      <div class="button-row">
        <button type="button" class="primary" onClick={copier("Text", text)}>
          Copy
        </button>
        <button type="button" onClick={() => download(fileName, [text])}>
          Download
        </button>
      </div>
      <p class="aside" aria-live="polite">
        {news.value}
      </p>
    </Dialog>
  );
}
