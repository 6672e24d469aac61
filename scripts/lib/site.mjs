import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ensurePackages, isUpToDate } from "./packages.mjs";
import { WASM_TARGET, wasmEnvironment } from "./rust.mjs";
import { ROOT, run, runTool, say } from "./shell.mjs";

const COMPILED = join(ROOT, "target/wasm", WASM_TARGET, "release/hexadoku.wasm");
const GENERATED = join(ROOT, "www/generated");
const MODULE = "hexadoku_bg.wasm";

/** Writes the wasm module and its bindings to `www/generated`. */
export function buildWasm() {
  const env = wasmEnvironment();
  ensurePackages();
  say("Building the engine for WebAssembly");
  const library = ["--lib", "--crate-type", "cdylib", "--no-default-features"];
  run(["cargo", "rustc", "--locked", "--release", "--target", WASM_TARGET, ...library], { env });
  if (isUpToDate(join(GENERATED, MODULE), COMPILED)) return;

  // Made aside, so that an interrupted build cannot pass for a finished one.
  const draft = join(ROOT, "target/wasm/bindings");
  run(["cargo", "run", "--locked", "--package", "xtask", "--", COMPILED, draft]);
  runTool(["wasm-opt", "-O3", join(draft, MODULE), "-o", join(draft, MODULE)]);
  rmSync(GENERATED, { recursive: true, force: true });
  renameSync(draft, GENERATED);
}

export function buildSite() {
  buildWasm();
  say("Building the site into dist/");
  runTool(["vite", "build"]);
}
