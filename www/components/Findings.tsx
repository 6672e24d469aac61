import type { JSX } from "preact";
import { useApp } from "../state/app";
import { counted } from "../state/wording";
import { RulesChoice } from "./Advice";
import { CountView } from "./CountView";
import { Repairs } from "./Repairs";

/** What the check has found wrong with the clues. */
export function Findings(): JSX.Element | null {
  const { board, checking, solving, switching } = useApp();
  const progress = checking.job.progress.value;
  const verdict = (progress ?? solving.job.progress.value)?.report.outcome.verdict;
  if (verdict === undefined || verdict === "unique") return null;
  const suspects = progress?.report.suspects ?? [];
  const isAllClashes = suspects.every((cell) => board.clashes.value.includes(cell));
  return (
    <section class="findings" aria-label="Findings">
      {progress?.report.uniqueUnder.map((rules) => (
        <button
          key={rules}
          type="button"
          class="primary"
          onClick={() => {
            switching.setRules(rules);
            scrollTo(0, 0);
          }}
        >
          Use {rules} rules
        </button>
      ))}
      <Repairs />
      {suspects.length > 0 && (
        <p>
          No single change helps, so at least two clues are wrong.{" "}
          {isAllClashes
            ? "Start with those that clash."
            : `The ${counted(suspects.length, "boxed clue")} cannot all be right: check them first.`}
        </p>
      )}
      {suspects.length > 0 && board.mode.value === "play" && <RulesChoice />}
      {progress && verdict === "multiple" && <Alternatives />}
      {verdict === "multiple" && <CountView />}
      {checking.job.isSlow.value && !solving.job.isActive.value && (
        <p class="aside">
          Still checking…
          <button type="button" class="small" onClick={() => checking.job.stop()}>
            Stop
          </button>
        </p>
      )}
      {progress?.stopped && (
        <p class="aside">
          The check was stopped before its end.
          <button type="button" class="small" onClick={() => checking.check()}>
            Check again
          </button>
        </p>
      )}
    </section>
  );
}

/** Lets the player look at two of several solutions, without either passing for the answer. */
function Alternatives(): JSX.Element {
  const { previewed } = useApp().checking;
  return (
    <div class="button-row">
      {[0, 1].map((index) => (
        <button
          key={index}
          type="button"
          class="small"
          aria-pressed={previewed.value === index}
          onClick={() => {
            previewed.value = previewed.value === index ? undefined : index;
          }}
        >
          Show possibility {index + 1}
        </button>
      ))}
    </div>
  );
}
