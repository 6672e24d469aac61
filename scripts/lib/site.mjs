import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ensurePackages, isUpToDate } from "./packages.mjs";
import { WASM_TARGET, wasmEnvironment } from "./rust.mjs";
import { ROOT, run, runTool, say } from "./shell.mjs";
import { reportSizes } from "./sizes.mjs";

const GENERATED = join(ROOT, "www/generated");
const MODULE_FILE = "hexadoku_bg.wasm";

/** Writes the wasm module and its bindings to `www/generated`. */
export function buildWasm() {
  ensurePackages();
  const env = wasmEnvironment();
  say("Building the engine for WebAssembly");
  const folder = join(ROOT, "target/wasm");
  const library = ["--lib", "--crate-type", "cdylib", "--no-default-features"];
  const target = ["--release", "--target", WASM_TARGET, "--target-dir", folder];
  run(["cargo", "rustc", "--locked", ...library, ...target], { env });
  const compiled = join(folder, WASM_TARGET, "release/hexadoku.wasm");
  if (isUpToDate(join(GENERATED, MODULE_FILE), compiled)) return;

  // Made aside, so that an interrupted build cannot pass for a finished one.
  const draft = join(folder, "bindings");
  run(["cargo", "run", "--locked", "--package", "xtask", "--", compiled, draft]);
  runTool(["wasm-opt", "-O3", join(draft, MODULE_FILE), "-o", join(draft, MODULE_FILE)]);
  rmSync(GENERATED, { recursive: true, force: true });
  renameSync(draft, GENERATED);
}

export function buildSite() {
  buildWasm();
  say("Building the site into dist/");
  runTool(["vite", "build"]);
  reportSizes();
}
