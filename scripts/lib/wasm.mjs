import { cpSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { ensurePackages, isUpToDate } from "./packages.mjs";
import { WASM_TARGET, wasmEnvironment } from "./rust.mjs";
import { ROOT, run, runTool, say } from "./shell.mjs";

/**
 * @typedef {object} Module
 * @property {string} what
 * @property {string} crate
 * @property {string} name What its files are called.
 * @property {"release" | "wasm"} profile Cargo's.
 * @property {string[]} [flags] For the compiler.
 */

const CARGO_HOME = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
export const MODULES_FOLDER = join(ROOT, "www/generated");

/**
 * The page and the package share it.
 * @type {Module}
 */
export const ENGINE = {
  what: "engine",
  crate: "hexadoku-binding",
  name: "hexadoku",
  profile: "wasm",
};

/**
 * Writes a crate's wasm module and its bindings.
 * @param {Module} module
 */
export function buildModule({ what, crate, name, profile, flags = [] }) {
  ensurePackages();
  const env = wasmEnvironment();
  say(`Building the ${what} for WebAssembly`);
  const folder = join(ROOT, "target/wasm");
  const library = ["--package", crate, "--lib", "--crate-type", "cdylib"];
  const target = ["--profile", profile, "--target", WASM_TARGET];
  // A panic names its source file. The builder's home folder must not be published with it.
  const hidden = [homedir(), CARGO_HOME].map((folder) => `--remap-path-prefix=${folder}=`);
  const rustflags = JSON.stringify([...flags, ...hidden]);
  const config = ["--config", `target.${WASM_TARGET}.rustflags=${rustflags}`];
  run(["cargo", "rustc", "--locked", ...library, ...target, ...config], { env });
  const compiled = join(folder, WASM_TARGET, profile, `${crate.replaceAll("-", "_")}.wasm`);
  const module = `${name}_bg.wasm`;
  if (isUpToDate(join(MODULES_FOLDER, module), compiled)) return;

  // Built in a staging folder, with the module moved last, so that an interrupted build does not
  // look up to date.
  const staging = join(folder, "bindings");
  rmSync(staging, { recursive: true, force: true });
  run(["cargo", "run", "--locked", "--package", "xtask", "--", compiled, staging, name]);
  // Sorting puts like functions side by side, and saves 20 kB of the first visit at no cost in speed.
  runTool([
    "wasm-opt",
    "-Os",
    "--reorder-functions-by-name",
    join(staging, module),
    "-o",
    join(staging, module),
  ]);
  cpSync(staging, MODULES_FOLDER, { recursive: true, filter: (file) => !file.endsWith(module) });
  renameSync(join(staging, module), join(MODULES_FOLDER, module));
}
