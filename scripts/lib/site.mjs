import { cpSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ensurePackages, isUpToDate } from "./packages.mjs";
import { WASM_TARGET, wasmEnvironment } from "./rust.mjs";
import { ROOT, run, runTool, say } from "./shell.mjs";
import { reportSizes } from "./sizes.mjs";

const GENERATED = join(ROOT, "www/generated");

/** Writes the wasm modules and their bindings to `www/generated`. */
export function buildWasm() {
  ensurePackages();
  const env = wasmEnvironment();
  say("Building the engine for WebAssembly");
  buildModule("hexadoku", "3", env);
  say("Building the workbook reader for WebAssembly");
  buildModule("hexadoku-workbook", "s", env);
}

/**
 * @param {string} crate
 * @param {"3" | "s"} level Whether to optimise for speed or for size.
 * @param {NodeJS.ProcessEnv} env
 */
function buildModule(crate, level, env) {
  const folder = join(ROOT, "target/wasm");
  const library = ["--package", crate, "--lib", "--crate-type", "cdylib", "--no-default-features"];
  const target = ["--release", "--target", WASM_TARGET, "--target-dir", folder];
  run(["cargo", "rustc", "--locked", ...library, ...target], {
    env: { ...env, CARGO_PROFILE_RELEASE_OPT_LEVEL: level },
  });
  const name = crate.replaceAll("-", "_");
  const compiled = join(folder, WASM_TARGET, `release/${name}.wasm`);
  const module = `${name}_bg.wasm`;
  if (isUpToDate(join(GENERATED, module), compiled)) return;

  // Made aside, and the module moved last, so that an interrupted build cannot pass for a finished one.
  const draft = join(folder, "bindings");
  rmSync(draft, { recursive: true, force: true });
  run(["cargo", "run", "--locked", "--package", "xtask", "--", compiled, draft]);
  runTool(["wasm-opt", `-O${level}`, join(draft, module), "-o", join(draft, module)]);
  cpSync(draft, GENERATED, { recursive: true, filter: (file) => !file.endsWith(module) });
  renameSync(join(draft, module), join(GENERATED, module));
}

export function buildSite() {
  buildWasm();
  say("Building the site into dist/");
  runTool(["vite", "build"]);
  reportSizes();
}
