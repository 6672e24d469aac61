// The engine's two modules. The extras are fetched only when a job first needs them.

import init from "../generated/core/core";
import coreUrl from "../generated/core/core_bg.wasm?url";
import extrasUrl from "../generated/extras/extras_bg.wasm?url";
import { JobRunner } from "../worker/runner";

/** The main thread could not keep more of them fed. */
const MOST_WORKERS = 16;

export interface Runners {
  core: JobRunner;
  extras: JobRunner;
  /** For files of puzzles: one for each core. None starts before it has work. */
  pool: JobRunner[];
}

/** Starts the core on this thread, and gives its worker the same compiled code. */
export async function loadEngine(): Promise<Runners> {
  if (typeof WebAssembly === "undefined") throw new Error("WebAssembly is switched off");
  const module = await compile(coreUrl);
  await init({ module_or_path: module });
  const coreRunner = (): JobRunner =>
    new JobRunner(
      () => new Worker(new URL("../worker/core.worker.ts", import.meta.url), { type: "module" }),
      async () => module,
    );
  const extras = new JobRunner(
    () => new Worker(new URL("../worker/extras.worker.ts", import.meta.url), { type: "module" }),
    () => compile(extrasUrl),
  );
  const core = coreRunner();
  core.prepare();
  const length = Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS);
  return { core, extras, pool: Array.from({ length }, coreRunner) };
}

async function compile(url: string): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status} for the solver's file`);
  // Unlike the streaming compile, this works whatever type the host gives the file.
  return WebAssembly.compile(await response.arrayBuffer());
}
