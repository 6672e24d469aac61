import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Activity } from "../../engine/activity";
import type { Runner } from "../../engine/runner";
import type { Board } from "../../game/board";
import type { Checking } from "../../game/checking";
import type { Scope } from "../../game/scope";
import type { Part } from "../../game/screen";
import { SharedCount } from "../../game/sharedCount";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Select";
import type { Status } from "../../ui/status";
import { facts, msg, roughly, sentences, t } from "../../wording";

const COUNTING: Status = { tone: "plain", headline: msg("counting-running") };
const LIMITS = [1000, 1_000_000, 1_000_000_000];

/** Counts the solutions of a puzzle that has several. Like the verdict, it uses only the clues. */
export class Counting implements Part {
  private readonly limit = signal(1_000_000);
  private readonly counter: SharedCount;
  private readonly estimator: Activity<"estimate">;

  constructor(
    private readonly needs: { board: Board; checking: Checking; pool: Runner[] },
    scope: Scope,
  ) {
    [this.counter, this.estimator] = [new SharedCount(scope, needs.pool), scope.job()];
    scope.effect(() => {
      void needs.board.view.value;
      this.counter.reset();
      this.estimator.reset();
    });
  }

  status(): Status | undefined {
    const { counter, estimator } = this;
    const { entryCount, marksRuleOutMore } = this.needs.board.view.value;
    const total = counter.total.value;
    if (counter.isActive.value)
      return {
        ...COUNTING,
        meter: total && facts(msg("counting-so-far", { count: total.count }), counter.progress()),
      };
    if (!total) return undefined;
    const { count, exact } = total;
    const estimate = estimator.isFinished.value ? estimator.latest.value?.report : undefined;
    const about =
      estimate?.isWellFounded &&
      roughly(Math.max(count + 1, estimate.answer.solutions), estimate.answer.solutions_error);
    return {
      tone: "plain",
      headline: msg(exact ? "counting-exactly" : "counting-at-least", { count }),
      detail: sentences(
        !exact && msg(counter.isFinished.value ? "counting-at-limit" : "counting-stopped"),
        about && msg("counting-estimate", { about }),
        (entryCount > 0 || marksRuleOutMore) && msg("counting-only-clues"),
      ),
    };
  }

  details(): ComponentChildren {
    const { counter, estimator, limit, needs } = this;
    const isSlow = counter.isSlow.value;
    const count = (): void => {
      const searched = { text: needs.board.puzzle.value, isPuzzle: true };
      estimator.reset();
      counter.start(searched, limit.value, ({ exact }) => {
        if (counter.isFinished.value && !exact)
          estimator.start({ kind: "estimate", searched, options: {} });
      });
    };
    return (
      needs.checking.verdict.value === "multiple" &&
      !needs.board.unread.value && (
        <div class="choices">
          <Button class="small" onClick={isSlow ? () => counter.stop() : count}>
            {t(isSlow ? "stop" : "counting-start")}
          </Button>
          <Select
            label={t("counting-limit")}
            hideLabel
            options={LIMITS}
            nameOf={(option) => t("counting-up-to", { limit: option })}
            value={limit.value}
            onChange={(option) => {
              limit.value = option;
            }}
          />
        </div>
      )
    );
  }
}
