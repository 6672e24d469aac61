import type { Report, Request } from "../generated/hexadoku";
import type { FromWorker, Progress, ToWorker } from "./protocol";

/** A busy worker reports ten times a second, so this much silence means that it is dead. */
const SILENT_SECONDS_LIMIT = 4;

export type ReportFor<Kind extends Request["kind"]> = Extract<Report, { kind: Kind }>;

export interface Listener<R extends Report> {
  onProgress(progress: Progress<R>): void;
  /** The worker died, and the job with it. */
  onCrash(): void;
}

/** The page's side of the worker. */
export class JobRunner {
  private readonly listeners = new Map<number, Listener<Report>>();
  private worker: Worker | undefined;
  private lastId = 0;
  /** Undefined while the worker loads, which may take any time. */
  private silentSeconds: number | undefined;

  constructor(private readonly module: WebAssembly.Module) {
    this.worker = this.spawn();
    // Counting ticks, not reading a clock, keeps a laptop's sleep from looking like a crash.
    setInterval(() => this.watch(), 1000);
  }

  /** Starts a job, and returns a function that stops it. A stopped job is never heard from. */
  start<K extends Request["kind"]>(
    request: Request & { kind: K },
    listener: Listener<ReportFor<K>>,
  ): () => void {
    const id = ++this.lastId;
    this.listeners.set(id, listener);
    this.worker ??= this.spawn();
    this.send({ type: "start", id, request });
    return () => {
      if (this.listeners.delete(id)) this.send({ type: "stop", id });
    };
  }

  private send(message: ToWorker): void {
    this.worker?.postMessage(message);
  }

  private spawn(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.receive(data);
    worker.onerror = () => this.discardWorker();
    worker.postMessage({ type: "init", module: this.module } satisfies ToWorker);
    this.silentSeconds = undefined;
    return worker;
  }

  private receive(message: FromWorker): void {
    this.silentSeconds = 0;
    if (message.type === "ready") return;
    const listener = this.listeners.get(message.id);
    if (message.progress.done) this.listeners.delete(message.id);
    listener?.onProgress(message.progress);
  }

  private watch(): void {
    if (this.silentSeconds === undefined) return;
    this.silentSeconds = this.listeners.size > 0 ? this.silentSeconds + 1 : 0;
    if (this.silentSeconds > SILENT_SECONDS_LIMIT) this.discardWorker();
  }

  /** The next job starts a new worker. Starting one here could loop on a script that cannot load. */
  private discardWorker(): void {
    if (this.worker) {
      this.worker.onmessage = this.worker.onerror = null;
      this.worker.terminate();
    }
    this.worker = this.silentSeconds = undefined;
    const orphans = [...this.listeners.values()];
    this.listeners.clear();
    for (const listener of orphans) listener.onCrash();
  }
}
