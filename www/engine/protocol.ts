import type { Report, Request } from "./wasm";

export type ToWorker =
  | { type: "init"; module: WebAssembly.Module }
  | { type: "start"; id: number; request: Request }
  | { type: "stop"; id: number };

export interface Progress<R extends Report = Report> {
  report: R;
  /** The time worked so far. */
  millis: number;
  done: boolean;
}

export type FromWorker = { type: "ready" } | { type: "progress"; id: number; progress: Progress };
