import type { Message } from "../wording/message";
import type { FromWorker, ToWorker } from "./protocol";
import type { Report, Request, Update } from "./wasm";

/** A busy worker reports ten times a second, so this much silence means that it is dead. */
const SILENT_SECONDS_LIMIT = 4;

export type JobKind = Request["kind"];
export type ReportFor<K extends JobKind> = Extract<Report, { kind: K }>;
export type JobUpdate<R extends Report> = Omit<Update, "report"> & { report: R };
/** Its worker died, or never started, or else the job was refused for the reason given. */
export type Loss = "crashed" | "unloaded" | Message;

export interface Listener<R extends Report> {
  onUpdate(update: JobUpdate<R>): void;
  /** The job has ended with no result. */
  onLoss(loss: Loss): void;
}

export interface Runner {
  /** Starts a job, and returns a function that stops it. A stopped job is never heard from. */
  start<K extends JobKind>(
    request: Request & { kind: K },
    listener: Listener<ReportFor<K>>,
  ): () => void;
}

/** The page's side of a worker. */
export class WorkerRunner implements Runner {
  private readonly listeners = new Map<number, Listener<Report>>();
  private worker: Worker | undefined;
  private lastId = 0;
  /** Undefined while the worker loads, which may take any time. */
  private silentSeconds: number | undefined;

  constructor(
    private readonly spawn: () => Worker,
    private readonly module: WebAssembly.Module,
  ) {
    // Counting ticks, not reading a clock, keeps a laptop's sleep from looking like a crash.
    setInterval(() => this.watch(), 1000);
  }

  /** Starts the worker, unless it is running. */
  prepare(): void {
    if (this.worker) return;
    try {
      this.worker = this.spawn();
    } catch {
      // A sandboxed frame may have no workers. The job's owner hears of it once `start` has returned.
      queueMicrotask(() => this.discardWorker());
      return;
    }
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.receive(data);
    this.worker.onerror = () => this.discardWorker();
    this.send({ type: "init", module: this.module });
  }

  start<K extends JobKind>(
    request: Request & { kind: K },
    listener: Listener<ReportFor<K>>,
  ): () => void {
    const id = ++this.lastId;
    this.listeners.set(id, listener);
    this.prepare();
    this.send({ type: "start", id, request });
    return () => {
      if (this.listeners.delete(id)) this.send({ type: "stop", id });
    };
  }

  private send(message: ToWorker): void {
    this.worker?.postMessage(message);
  }

  private receive(message: FromWorker): void {
    this.silentSeconds = 0;
    if (message.type === "ready") return;
    const listener = this.listeners.get(message.id);
    if (message.type === "refusal" || message.update.done) this.listeners.delete(message.id);
    if (message.type === "refusal") listener?.onLoss(message.wording);
    else listener?.onUpdate(message.update);
  }

  private watch(): void {
    if (this.silentSeconds === undefined) return;
    this.silentSeconds = this.listeners.size > 0 ? this.silentSeconds + 1 : 0;
    if (this.silentSeconds > SILENT_SECONDS_LIMIT) this.discardWorker();
  }

  /** The next job starts a new worker. Starting one here could loop on a script that cannot load. */
  private discardWorker(): void {
    const loss = this.silentSeconds === undefined ? "unloaded" : "crashed";
    if (this.worker) {
      this.worker.onmessage = this.worker.onerror = null;
      this.worker.terminate();
    }
    this.worker = this.silentSeconds = undefined;
    const orphans = [...this.listeners.values()];
    this.listeners.clear();
    for (const listener of orphans) listener.onLoss(loss);
  }
}
