// Runs one of the engine's jobs in slices, on the caller's thread.

import { InputError } from "./error.js";
import { CATALOGUES } from "./generated/catalogues.js";
import init, { __wbg_reset_state, Job } from "./generated/hexadoku.js";
import { GZIPPED_MODULE } from "./generated/module.js";
import type { Report, Request, Update } from "./generated/types.js";
import type { Settings } from "./settings.js";
import { takeTurn } from "./turns.js";

type ReportFor<R extends Request> = Extract<Report, { kind: R["kind"] }>;

let loading: Promise<unknown> | undefined;
/** How often the module has been started afresh. A job does not outlive its instance. */
let restarts = 0;

/** The module travels inside a script, which every runtime and bundler can load unaided. */
async function load(): Promise<unknown> {
  const bytes = Uint8Array.from(atob(GZIPPED_MODULE), (byte) => byte.charCodeAt(0));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return init({ module_or_path: await new Response(unpacked).arrayBuffer() });
}

/** The job's last report, which may be of unfinished work. */
export async function run<R extends Request>(
  request: R,
  settings: Settings,
): Promise<ReportFor<R>> {
  return (await work(request, settings)).report as ReportFor<R>;
}

/** All that `pick` takes from the job's reports, unless the time limit comes first. */
export async function runToEnd<R extends Request, T>(
  request: R,
  settings: Settings,
  pick: (report: ReportFor<R>) => T[],
): Promise<T[]> {
  const lists: T[][] = [];
  const onReport = (report: Report): unknown => lists.push(pick(report as ReportFor<R>));
  const { isTimedOut } = await work(request, settings, onReport);
  if (isTimedOut) throw new DOMException("The time limit came first.", "TimeoutError");
  return lists.flat();
}

async function work(
  request: Request,
  { signal, timeLimitMs, onNote, language }: Settings,
  onReport?: (report: Report) => void,
): Promise<Update> {
  loading ??= load();
  await loading;
  let started: { job: Job; restarts: number } | undefined;
  try {
    for (;;) {
      const until = await takeTurn();
      signal?.throwIfAborted();
      const catalogue = language && CATALOGUES[language];
      started ??= {
        job: inEngine(() => new Job(request, timeLimitMs, language, catalogue)),
        restarts,
      };
      if (started.restarts !== restarts) throw new Error("Another call crashed the engine.");
      const { job } = started;
      const update = inEngine(() => job.run(until - performance.now(), onReport !== undefined));
      if (!update) continue;
      for (const note of update.notes) onNote?.(note);
      onReport?.(update.report);
      if (update.done) return update;
    }
  } finally {
    if (started?.restarts === restarts) started.job.free();
  }
}

/** Every call into the module goes through here, so that none can leave it damaged. */
function inEngine<T>(call: () => T): T {
  try {
    return call();
  } catch (error) {
    const { message, line, cause } = error as Partial<InputError> & Error;
    if (line !== undefined) throw new InputError(message, line, cause);
    // A panic leaves the instance's memory in any state, so the next call gets a new one.
    restarts++;
    __wbg_reset_state();
    throw error;
  }
}
