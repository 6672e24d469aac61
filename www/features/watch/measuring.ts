import { computed, type ReadonlySignal, type Signal, signal, untracked } from "@preact/signals";
import type { Activity } from "../../engine/activity";
import type { Descent, Searched } from "../../engine/wasm";
import type { Scope } from "../../game/scope";
import type { Status } from "../../ui/status";
import { type Message, msg, roughly, say, sentences } from "../../wording";

/** The estimate shares its worker with the watched search, and so gets no more time than this. */
const ESTIMATE_MILLIS = 600;

/** The size of the textbook search's tree: its estimate, and the probes that a student makes. */
export class Measuring {
  readonly descents: Signal<Descent[]> = signal([]);
  private readonly isProbeShown = signal(false);
  /** The probe on show. */
  readonly descent: ReadonlySignal<Descent | undefined> = computed(() =>
    this.isProbeShown.value ? this.descents.value.at(-1) : undefined,
  );
  private readonly estimator: Activity<"estimate">;
  private readonly prober: Activity<"probe">;
  /** Presses that come before an answer add up. */
  private probes = 0;

  constructor(
    scope: Scope,
    private readonly searched: ReadonlySignal<Searched | undefined>,
  ) {
    [this.estimator, this.prober] = [scope.job(), scope.job()];
    scope.effect(() => {
      const wanted = searched.value;
      untracked(() => {
        for (const job of [this.estimator, this.prober]) job.reset();
        [this.descents.value, this.probes] = [[], 0];
        if (!wanted) return;
        this.estimator.start({ kind: "estimate", searched: wanted, options: {} }, ({ millis }) => {
          if (millis > ESTIMATE_MILLIS) this.estimator.stop();
        });
      });
    });
  }

  probe(): void {
    const searched = this.searched.value;
    if (!searched) return;
    this.isProbeShown.value = true;
    this.prober.start({ kind: "probe", searched, probes: ++this.probes }, ({ report }) => {
      this.descents.value = report.descents;
    });
  }

  hideProbe(): void {
    this.isProbeShown.value = false;
  }

  /** The page speaks of placements, which are the tree's nodes but for its root. */
  estimate(): Message | undefined {
    if (this.estimator.isActive.value) return msg("watch-estimating");
    const report = this.estimator.latest.value?.report;
    if (!report?.answer.probes) return undefined;
    const { nodes, nodes_error, solutions, solutions_error } = report.answer;
    return sentences(
      msg("watch-estimate", { placements: roughly(nodes - 1, nodes_error) }),
      report.isWellFounded &&
        msg("watch-estimate-solutions", { solutions: roughly(solutions, solutions_error) }),
    );
  }

  mean(): Message | undefined {
    const all = this.descents.value;
    const mean = Math.round(all.reduce((sum, each) => sum + each.nodes - 1, 0) / all.length);
    return all.length > 1 ? msg("watch-probe-mean", { count: all.length, mean }) : undefined;
  }

  probeStatus(): Status | undefined {
    const [descent, all] = [this.descent.value, this.descents.value];
    if (!descent) return undefined;
    const { degrees, nodes } = descent;
    const levels = degrees.map((_, at) => degrees.slice(0, at + 1).reduce((a, b) => a * b));
    return {
      tone: "plain",
      headline: msg("watch-probed", { number: all.length, placements: nodes - 1 }),
      detail: sentences(
        msg("watch-probe-sum", { degrees, sum: levels.map((level) => say(level)).join(" + ") }),
        this.mean(),
      ),
    };
  }
}
