import { cpSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ensurePackages, isUpToDate } from "./packages.mjs";
import { WASM_TARGET, wasmEnvironment } from "./rust.mjs";
import { ROOT, run, runTool, say } from "./shell.mjs";

/**
 * @typedef {object} Module
 * @property {string} what
 * @property {string} crate
 * @property {string} name What its files are called.
 * @property {"3" | "s"} level Whether to optimise for speed or for size.
 * @property {string[]} [flags] For Cargo.
 */

/**
 * Writes a crate's wasm module and its bindings to a folder.
 * @param {Module} module
 * @param {string} destination
 */
export function buildModule({ what, crate, name, level, flags = [] }, destination) {
  ensurePackages();
  const env = wasmEnvironment();
  say(`Building the ${what} for WebAssembly`);
  const folder = join(ROOT, "target/wasm");
  const library = ["--package", crate, "--lib", "--crate-type", "cdylib", "--no-default-features"];
  const target = ["--release", "--target", WASM_TARGET, "--target-dir", folder];
  run(["cargo", "rustc", "--locked", ...library, ...target, ...flags], {
    env: { ...env, CARGO_PROFILE_RELEASE_OPT_LEVEL: level },
  });
  const compiled = join(folder, WASM_TARGET, `release/${crate.replaceAll("-", "_")}.wasm`);
  const module = `${name}_bg.wasm`;
  if (isUpToDate(join(destination, module), compiled)) return;

  // Built in a staging folder, with the module moved last, so that an interrupted build does not
  // look up to date.
  const staging = join(folder, "bindings");
  rmSync(staging, { recursive: true, force: true });
  run(["cargo", "run", "--locked", "--package", "xtask", "--", compiled, staging, name]);
  const inPlace = [join(staging, module), "-o", join(staging, module)];
  // Rust puts only the far end of its stack at the lowest addresses, so offsets may fold into loads.
  const optimising = [`-O${level}`, "--low-memory-unused"];
  // Functions with similar names have similar code, which compresses better side by side.
  runTool(["wasm-opt", ...optimising, "--debuginfo", "--reorder-functions-by-name", ...inPlace]);
  runTool(["wasm-opt", "--strip-debug", ...inPlace]);
  cpSync(staging, destination, { recursive: true, filter: (file) => !file.endsWith(module) });
  renameSync(join(staging, module), join(destination, module));
}
