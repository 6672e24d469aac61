import { mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ensurePackages, isUpToDate } from "./packages.mjs";
import { WASM_TARGET, wasmEnvironment } from "./rust.mjs";
import { ROOT, run, runBeside, runTool, say } from "./shell.mjs";
import { reportSizes } from "./sizes.mjs";

const GENERATED = join(ROOT, "www/generated");
/** See `src/wasm/mod.rs`. */
const MODULES = ["core", "extras"];

/** Writes each wasm module and its bindings to a folder in `www/generated`. */
export async function buildWasm() {
  const env = wasmEnvironment();
  ensurePackages();
  say("Building the engine for WebAssembly");
  await Promise.all(MODULES.map((name) => buildModule(name, env)));
}

/**
 * @param {string} name
 * @param {NodeJS.ProcessEnv} env
 */
async function buildModule(name, env) {
  const folder = join(ROOT, "target/wasm", name);
  const library = ["--lib", "--crate-type", "cdylib", "--no-default-features"];
  const target = ["--release", "--target", WASM_TARGET, "--target-dir", folder];
  // What one module leaves unused, the other uses. Clippy checks the two together.
  const part = ["--cfg", `module="${name}"`, "--allow", "unused"];
  await runBeside(["cargo", "rustc", "--locked", ...library, ...target, "--", ...part], env);
  const compiled = join(folder, WASM_TARGET, "release/hexadoku.wasm");
  const file = `${name}_bg.wasm`;
  if (isUpToDate(join(GENERATED, name, file), compiled)) return;

  // Made aside, so that an interrupted build cannot pass for a finished one.
  const draft = join(folder, "bindings");
  run(["cargo", "run", "--locked", "--package", "xtask", "--", compiled, draft, name]);
  runTool(["wasm-opt", "-O3", join(draft, file), "-o", join(draft, file)]);
  rmSync(join(GENERATED, name), { recursive: true, force: true });
  mkdirSync(GENERATED, { recursive: true });
  renameSync(draft, join(GENERATED, name));
}

export async function buildSite() {
  await buildWasm();
  say("Building the site into dist/");
  runTool(["vite", "build"]);
  reportSizes();
}
