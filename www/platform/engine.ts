import init from "../generated/hexadoku";
import moduleUrl from "../generated/hexadoku_bg.wasm?url";
import { JobRunner } from "../worker/runner";

/** The main thread could not keep more of them fed. */
const MOST_WORKERS = 16;

export interface Runners {
  main: JobRunner;
  /** For files of puzzles: one for each core. None starts before it has work. */
  pool: JobRunner[];
}

/** Starts the engine on this thread, and gives its worker the same compiled code. */
export async function loadEngine(): Promise<Runners> {
  if (typeof WebAssembly === "undefined") throw new Error("WebAssembly is switched off");
  const module = await compile(moduleUrl);
  await init({ module_or_path: module });
  const newRunner = (): JobRunner =>
    new JobRunner(
      () => new Worker(new URL("../worker/engine.worker.ts", import.meta.url), { type: "module" }),
      async () => module,
    );
  const main = newRunner();
  main.prepare();
  const length = Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS);
  return { main, pool: Array.from({ length }, newRunner) };
}

async function compile(url: string): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status} for the solver's file`);
  // Unlike the streaming compile, this works whatever type the host gives the file.
  return WebAssembly.compile(await response.arrayBuffer());
}
