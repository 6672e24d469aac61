import type { Report, Request } from "./wasm";

export type ToWorker =
  | { type: "init"; module: WebAssembly.Module }
  | { type: "start"; id: number; request: Request }
  | { type: "stop"; id: number };

export interface JobUpdate<R extends Report = Report> {
  report: R;
  /** The time worked so far. */
  millis: number;
  done: boolean;
}

export type FromWorker = { type: "ready" } | { type: "update"; id: number; update: JobUpdate };
