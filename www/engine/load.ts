import init from "../generated/hexadoku";
import moduleUrl from "../generated/hexadoku_bg.wasm?url";
import { Failure, msg } from "../wording";
import { DisposableRunner } from "./readers";
import { type Runner, WorkerRunner } from "./runner";
import type { Pictures } from "./scanning/types";

/** The main thread cannot hand out work fast enough for more. */
const MOST_WORKERS = 16;

export interface Runners {
  /** For what the player has asked for. */
  foreground: Runner;
  /** For checking and rating, so that they never delay an answer. */
  background: Runner;
  /** For files of puzzles, and long counts: one for each core. None starts before it has work. */
  pool: Runner[];
  /** For reading long texts. */
  reader: Runner;
  /** Fetches what draws and reads pictures. */
  loadPictures(): Promise<Pictures>;
}

/** Starts the engine on this thread, and gives the workers the same compiled code. */
export async function loadEngine(): Promise<Runners> {
  if (typeof WebAssembly === "undefined") throw new Failure(msg("start-no-webassembly"));
  const response = await fetch(moduleUrl);
  if (!response.ok) throw new Failure(msg("start-file-refused", { status: response.status }));
  // Unlike the streaming compile, this works whatever type the host gives the file.
  const module = await WebAssembly.compile(await response.arrayBuffer());
  await init({ module_or_path: module });
  const spawn = (): Worker =>
    new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const runner = (): WorkerRunner => new WorkerRunner(spawn, module);
  const foreground = runner();
  foreground.prepare();
  const length = Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS);
  const [pool, reader] = [Array.from({ length }, runner), new DisposableRunner(spawn, module)];
  const loadPictures = async (): Promise<Pictures> =>
    (await import("./scanning/pictures")).browserPictures;
  return { foreground, background: runner(), pool, reader, loadPictures };
}
