import { computed, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Activity } from "../../engine/activity";
import type { ProblemView } from "../../engine/wasm";
import type { Scope } from "../../game/scope";
import type { Status } from "../../ui/status";
import { msg, sentences } from "../../wording";
import { sizeOf } from "./statuses";
import type { ProblemTopic } from "./topics";

/** The problem on show, as the worker has read it. */
export class ProblemReading {
  private readonly job: Activity<"problem">;
  private readonly latest = signal<{ topic: ProblemTopic; view: ProblemView }>();
  readonly view: ReadonlySignal<ProblemView | undefined> = computed(() => {
    const latest = this.latest.value;
    return latest?.topic === this.topic.value ? latest?.view : undefined;
  });

  constructor(
    scope: Scope,
    private readonly topic: ReadonlySignal<ProblemTopic | undefined>,
  ) {
    this.job = scope.job();
    scope.effect(() => {
      const read = topic.value;
      untracked(() => {
        this.job.reset();
        if (!read) return;
        this.job.start({ kind: "problem", text: read.text, format: read.format }, ({ report }) => {
          this.latest.value = { topic: read, view: report.view };
        });
      });
    });
  }

  /** What stands in the way of watching it. */
  status(): Status | undefined {
    const view = this.view.value;
    if (!this.topic.value || view?.drawn) return undefined;
    if (view?.fault)
      return { tone: "bad", headline: msg("watch-unreadable"), detail: view.fault[0] };
    if (view)
      return {
        tone: "plain",
        headline: msg("watch-too-large"),
        detail: sentences(sizeOf(view), msg("watch-still-solvable")),
      };
    return {
      tone: "plain",
      headline: msg(this.job.isActive.value ? "watch-reading" : "watch-stopped-reading"),
    };
  }
}
