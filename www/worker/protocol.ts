import type * as Core from "../generated/core/core";
import type * as Extras from "../generated/extras/extras";

export type Request = Core.Request | Extras.Request;
export type Report = Core.Report | Extras.Report;

/** Which of the engine's modules does each kind of job. */
export const MODULE_FOR: Record<Core.Request["kind"], "core"> &
  Record<Extras.Request["kind"], "extras"> = {
  solve: "core",
  check: "core",
  count: "core",
  batch: "core",
  hint: "extras",
  rate: "extras",
  watch: "extras",
  generate: "extras",
};

export type ToWorker<R extends Request = Request> =
  | { type: "init"; module: WebAssembly.Module }
  | { type: "start"; id: number; request: R }
  | { type: "stop"; id: number };

export interface Progress<R extends Report = Report> {
  report: R;
  /** The time worked so far. */
  millis: number;
  done: boolean;
}

export type FromWorker = { type: "ready" } | { type: "progress"; id: number; progress: Progress };
