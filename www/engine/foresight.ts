import type { JobKind, Listener, ReportFor, Runner } from "./runner";
import type { Report, Request } from "./wasm";

/** Does one job in the background before it is asked for, and hands it over if it is. */
export class Foresight implements Runner {
  private early: EarlyJob | undefined;

  constructor(
    private readonly foreground: Runner,
    private readonly background: Runner,
    /** Calls the action once the present task is over. */
    private readonly soon: (action: () => void) => void,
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
    // As with any job, the listener hears nothing until this has returned.
    this.soon(() => early.handTo(listener));
    return () => early.stop();
  }
}

type News = (listener: Listener<Report>) => void;

class EarlyJob {
  private readonly backlog: News[] = [];
  private hear = (news: News): unknown => this.backlog.push(news);
  private isLost = false;
  private isStopped = false;
  private readonly stopJob: () => void;

  constructor(
    private readonly request: Request,
    runner: Runner,
  ) {
    this.stopJob = runner.start(request, {
      onUpdate: (update) => this.hear((listener) => listener.onUpdate(update)),
      onLoss: (loss) => {
        this.isLost = true;
        this.hear((listener) => listener.onLoss(loss));
      },
    });
  }

  serves(request: Request): boolean {
    const isAlike = !this.isLost && request.kind === this.request.kind;
    return isAlike && JSON.stringify(request) === JSON.stringify(this.request);
  }

  handTo(listener: Listener<Report>): void {
    this.hear = (news) => this.isStopped || news(listener);
    for (const news of this.backlog) this.hear(news);
  }

  stop(): void {
    this.isStopped = true;
    this.stopJob();
  }
}
