import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { boxRegions, type GameView, type Grid, type Layout, writeGrid } from "../../engine/wasm";
import { isClassic } from "../../game/rules";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Select";
import { TextArea } from "../../ui/TextArea";
import { type Message, msg, t } from "../../wording";
import { News } from "./News";
import type { Needs } from "./sharing";
import { useCopying } from "./useCopying";

const LAYOUTS: Layout[] = ["rows", "line", "framed", "csv", "constraints"];
const SUBJECTS = ["puzzle", "solution", "marks", "regions"] as const;

type Subject = (typeof SUBJECTS)[number];

function whatTextLacks({ limitCount, mix }: GameView): Message[] {
  const parts = [
    mix.isJigsaw && msg("share-lacks-regions"),
    mix.isKiller && msg("share-lacks-cages"),
    mix.figures !== undefined && msg("share-lacks-figures"),
    limitCount > 0 && msg("share-lacks-limits"),
    msg("share-lacks-rules"),
  ];
  return parts.filter((part) => part !== false);
}

export function TextSharing({ needs }: { needs: Needs }): JSX.Element {
  const { board, checking, files } = needs;
  const subject = useSignal<Subject>("puzzle");
  const view = board.view.value;
  // Rows would show little or nothing of a puzzle that is made of cages, limits or figures.
  const layout = useSignal<Layout>(
    view.mix.isKiller || view.limitCount > 0 || view.mix.figures ? "constraints" : "rows",
  );
  const alphabet = useSignal(board.alphabet.value);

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
  const ending = hasLayout && layout.value === "csv" ? "csv" : "txt";
  const fileName = `${t("share-file-name", { subject: subject.value })}.${ending}`;
  const { copy, news } = useCopying(files, text, msg("share-text-copied"));

  return (
    <>
      <div class="button-row">
        <Select
          label={t("share-subject")}
          options={SUBJECTS.filter((each) => texts[each])}
          nameOf={(option) => t(`share-subject-${option}`)}
          value={subject.value}
          onChange={(option) => {
            subject.value = option;
          }}
        />
        {hasLayout && (
          <Select
            label={t("share-layout")}
            options={LAYOUTS}
            nameOf={(option) => t(`share-layout-${option}`)}
            value={layout.value}
            onChange={(option) => {
              layout.value = option;
            }}
          />
        )}
        {isGrid && !hasRules && (
          <Select
            label={t("share-alphabet")}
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
        aria-label={t("share-text")}
        rows={17}
        value={text}
      />
      {isGrid && !hasRules && !isClassic(view) && (
        <p class="aside caution">
          {t("share-text-lacks", { parts: whatTextLacks(view) })}
          {hasLayout && (
            <Button
              class="small"
              onClick={() => {
                layout.value = "constraints";
              }}
            >
              {t("share-include")}
            </Button>
          )}
        </p>
      )}
      {board.unappliedRules.value && <p class="caution">{t("share-lacks-words")}</p>}
      <div class="button-row">
        <Button class="primary" onClick={copy}>
          {t("share-copy")}
        </Button>
        <Button onClick={() => files.download(fileName, text)}>{t("share-download-text")}</Button>
      </div>
      <News of={news} />
    </>
  );
}
