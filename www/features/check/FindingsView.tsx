import type { JSX } from "preact";
import { unappliedReason } from "../../game/unapplied";
import { Button } from "../../ui/Button";
import { abridged, say, t } from "../../wording";
import type { Findings } from "./findings";
import { figureIn, type Repair } from "./repair";
import * as text from "./text";

export function FindingsView({ findings }: { findings: Findings }): JSX.Element {
  const { board, checking, games, navigation } = findings.needs;
  const report = checking.report.value;
  const uniqueUnder = report?.answer.unique_under ?? [];
  const suspects = findings.suspects.value;
  const suspectCages = findings.blame.value?.suspect_cages ?? [];
  const mayNeedSettersRule =
    unappliedReason(board) !== undefined && checking.verdict.value !== "undecided";
  const figures = (findings.blame.value?.suspect_constraints ?? []).map(
    (each) => figureIn(each, board.view.value).name,
  );
  const hasSuspects = suspects.length + suspectCages.length + figures.length > 0;
  const areAllClashes = suspects.every((cell) => board.clashes.value.includes(cell));
  // With few clues the check goes on to find the open cells, which are not shown.
  const hasNoMoreToShow = checking.verdict.value === "multiple" && board.view.value.hasFewClues;
  return (
    <section class="findings" aria-label={t("check-findings")}>
      {uniqueUnder.map((rules) => (
        <Button key={rules} class="primary" onClick={() => games.setRules(rules)}>
          {say(text.uniqueUnder(rules).offer)}
        </Button>
      ))}
      {findings.offersLimits() && (
        <Button onClick={() => findings.limitToMarks()}>{t("check-marks-as-limits")}</Button>
      )}
      {findings.repairs.value.length > 0 && <Repairs findings={findings} />}
      {hasSuspects && (
        <p>
          {figures.length > 0
            ? t("check-suspect-figures", { figures: abridged(figures) })
            : say(text.suspects(suspects.length, suspectCages.length, areAllClashes))}
        </p>
      )}
      {(hasSuspects || report?.rulesAreImpossible || mayNeedSettersRule) &&
        board.mode.value === "play" && (
          <p class="aside">
            {t(mayNeedSettersRule ? "check-rule-to-add" : "check-other-rules")}
            <Button class="small" onClick={() => navigation.openDialog("rules")}>
              {t("check-change-rules")}
            </Button>
          </p>
        )}
      {checking.verdict.value === "multiple" &&
        !board.view.value.hasFewClues &&
        !board.unread.value && <Alternatives findings={findings} />}
      {checking.isSlow.value && !hasNoMoreToShow && (
        <p class="aside running">
          {t("check-still-running")}
          <Button class="small" onClick={() => checking.stop()}>
            {t("stop")}
          </Button>
        </p>
      )}
      {checking.isCutShort.value && (
        <p class="aside">
          {checking.verdict.value !== "undecided" && t("check-cut-short")}
          <Button class="small" onClick={() => checking.hurry()}>
            {t("check-again")}
          </Button>
        </p>
      )}
    </section>
  );
}

function Repairs({ findings }: { findings: Findings }): JSX.Element {
  const [shown, total] = [findings.shownRepairs.value, findings.repairs.value.length];
  const point = (repair?: Repair) => (): void => {
    findings.pointedRepair.value = repair;
  };
  const showAll = (): void => {
    findings.showsAllRepairs.value = true;
  };
  return (
    <>
      <ol class="repairs" aria-label={t("repair-list")}>
        {shown.map((repair) => (
          <li key={JSON.stringify(repair)}>
            <button
              type="button"
              onClick={() => findings.apply(repair)}
              onPointerEnter={point(repair)}
              onPointerLeave={point()}
              onFocus={point(repair)}
              onBlur={point()}
            >
              <span>
                {say(text.proposal(repair, findings.needs.board.view.value))}{" "}
                {!repair.unique && <small>{t("repair-leaves-several")}</small>}
              </span>
              <b>{t("apply")}</b>
            </button>
          </li>
        ))}
      </ol>
      <p class="aside">
        {t(total > 1 ? "repair-likeliest-first" : "repair-compare")}
        {total > shown.length && (
          <Button class="small" onClick={showAll}>
            {t("repair-show-all", { count: total })}
          </Button>
        )}
      </p>
    </>
  );
}

/** Lets the player look at two of several solutions, without either passing for the answer. */
function Alternatives({ findings: { previewed } }: { findings: Findings }): JSX.Element {
  return (
    <div class="choices">
      {[0, 1].map((index) => (
        <Button
          key={index}
          class="small"
          pressed={previewed.value === index}
          onClick={() => {
            previewed.value = previewed.value === index ? undefined : index;
          }}
        >
          {t("check-show-possibility", { number: index + 1 })}
        </Button>
      ))}
    </div>
  );
}
