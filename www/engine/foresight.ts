import type { JobKind, JobUpdate, Listener, ReportFor, Runner } from "./runner";
import type { Report, Request } from "./wasm";

/** Does one job in the background before it is asked for, and hands it over if it is. */
export class Foresight implements Runner {
  private early: EarlyJob | undefined;

  constructor(
    private readonly foreground: Runner,
    private readonly background: Runner,
  ) {}

  /** Starts the job that is likely to be asked for next, in place of any other. */
  foresee(request: Request | undefined): void {
    if (request && this.early?.serves(request)) return;
    this.early?.stop();
    this.early = request && new EarlyJob(request, this.background);
  }

  start<K extends JobKind>(
    request: Request & { kind: K },
    listener: Listener<ReportFor<K>>,
  ): () => void {
    const early = this.early;
    if (!early?.serves(request)) return this.foreground.start(request, listener);
    this.early = undefined;
    early.handTo(listener);
    return () => early.stop();
  }
}

class EarlyJob {
  private readonly updates: JobUpdate<Report>[] = [];
  private listener: Listener<Report> | undefined;
  private isOver = false;
  private readonly stopJob: () => void;

  constructor(
    private readonly request: Request,
    runner: Runner,
  ) {
    this.stopJob = runner.start(request, {
      onUpdate: (update) =>
        this.listener ? this.listener.onUpdate(update) : this.updates.push(update),
      // If nobody has asked for it yet, its loss is no news.
      onLoss: (loss) => {
        this.isOver = true;
        this.listener?.onLoss(loss);
      },
    });
  }

  serves(request: Request): boolean {
    const isAlike = !this.isOver && request.kind === this.request.kind;
    return isAlike && JSON.stringify(request) === JSON.stringify(this.request);
  }

  /** As with any job, the listener hears nothing until `start` has returned. */
  handTo(listener: Listener<Report>): void {
    queueMicrotask(() => {
      for (const update of this.updates) if (!this.isOver) listener.onUpdate(update);
      this.listener = listener;
    });
  }

  stop(): void {
    this.isOver = true;
    this.stopJob();
  }
}
