import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Activity } from "../../engine/activity";
import type { Board } from "../../game/board";
import type { Checking } from "../../game/checking";
import type { Scope } from "../../game/scope";
import type { Part } from "../../game/screen";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Select";
import type { Status } from "../../ui/status";
import { t } from "../../wording";
import * as text from "./text";

const LIMITS = [1000, 1_000_000, 1_000_000_000];

/** Counts the solutions of a puzzle that has several. Like the verdict, it uses only the clues. */
export class Counting implements Part {
  private readonly limit = signal(1_000_000);
  private readonly job: Activity<"count">;

  constructor(
    private readonly needs: { board: Board; checking: Checking },
    scope: Scope,
  ) {
    this.job = scope.job();
    scope.effect(() => {
      void needs.board.view.value;
      this.job.reset();
    });
  }

  status(): Status | undefined {
    const update = this.job.latest.value;
    const { entryCount, marksRuleOutMore } = this.needs.board.view.value;
    if (update) return text.count(update, entryCount > 0 || marksRuleOutMore);
    return this.job.isActive.value ? text.COUNTING : undefined;
  }

  details(): ComponentChildren {
    const { job, limit, needs } = this;
    const count = (): void =>
      job.start({
        kind: "count",
        source: { grid: needs.board.puzzle.value },
        options: { limit: limit.value },
      });
    return (
      needs.checking.verdict.value === "multiple" &&
      !needs.board.unread.value && (
        <div class="choices">
          <Button class="small" onClick={job.isSlow.value ? () => job.stop() : count}>
            {t(job.isSlow.value ? "stop" : "counting-start")}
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
