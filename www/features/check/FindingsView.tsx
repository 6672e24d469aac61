import type { JSX } from "preact";
import { unappliedReason } from "../../game/unapplied";
import { Button } from "../../ui/Button";
import type { Findings } from "./findings";
import type { Repair } from "./repair";
import * as text from "./text";

export function FindingsView({ findings }: { findings: Findings }): JSX.Element {
  const { board, checking, games, navigation } = findings.needs;
  const report = checking.report.value;
  const uniqueUnder = report?.answer.unique_under ?? [];
  const suspects = findings.suspects.value;
  const suspectCages = findings.blame.value?.suspect_cages ?? [];
  const mayNeedSettersRule =
    unappliedReason(board) !== undefined && checking.verdict.value !== "undecided";
  const hasSuspects = suspects.length + suspectCages.length > 0;
  const areAllClashes = suspects.every((cell) => board.clashes.value.includes(cell));
  // With few clues the check goes on to find the open cells, which are not shown.
  const hasNoMoreToShow = checking.verdict.value === "multiple" && board.view.value.hasFewClues;
  return (
    <section class="findings" aria-label="Findings">
      {uniqueUnder.map((rules) => (
        <Button key={rules} class="primary" onClick={() => games.setRules(rules)}>
          {text.uniqueUnder(rules).offer}
        </Button>
      ))}
      {findings.offersLimits() && (
        <Button onClick={() => findings.limitToMarks()}>Use the marks as limits</Button>
      )}
      {findings.repairs.value.length > 0 && <Repairs findings={findings} />}
      {hasSuspects && <p>{text.suspects(suspects.length, suspectCages.length, areAllClashes)}</p>}
      {(hasSuspects || report?.rulesAreImpossible || mayNeedSettersRule) &&
        board.mode.value === "play" && (
          <p class="aside">
            {mayNeedSettersRule
              ? "That rule may be one that you can add."
              : "Or it may have other rules."}
            <Button class="small" onClick={() => navigation.openDialog("rules")}>
              Change the rules
            </Button>
          </p>
        )}
      {checking.verdict.value === "multiple" &&
        !board.view.value.hasFewClues &&
        !board.unread.value && <Alternatives findings={findings} />}
      {checking.isSlow.value && !hasNoMoreToShow && (
        <p class="aside">
          Still checking…
          <Button class="small" onClick={() => checking.stop()}>
            Stop
          </Button>
        </p>
      )}
      {checking.isCutShort.value && (
        <p class="aside">
          {checking.verdict.value !== "undecided" && text.CUT_SHORT}
          <Button class="small" onClick={() => checking.hurry()}>
            Check again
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
      <ol class="repairs" aria-label="Repairs">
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
                {text.proposal(repair, findings.needs.board.view.value)}{" "}
                {!repair.unique && <small>It leaves several solutions.</small>}
              </span>
              <b>Apply</b>
            </button>
          </li>
        ))}
      </ol>
      <p class="aside">
        {total > 1 ? "The likeliest come first." : "Compare it with your source."}
        {total > shown.length && (
          <Button class="small" onClick={showAll}>
            Show all {total}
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
          Show possibility {index + 1}
        </Button>
      ))}
    </div>
  );
}
