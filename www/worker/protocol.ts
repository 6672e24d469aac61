import type { Report, Request } from "../generated/hexadoku";

export type { Report, Request };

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
