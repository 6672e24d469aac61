import type { Message } from "../wording/message";
import type { Request, Update } from "./wasm";

export type ToWorker =
  | { type: "init"; module: WebAssembly.Module }
  | { type: "start"; id: number; request: Request }
  | { type: "stop"; id: number };

export type FromWorker =
  | { type: "ready" }
  | { type: "update"; id: number; update: Update }
  | { type: "refusal"; id: number; wording: Message };
