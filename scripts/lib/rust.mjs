import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ask, fail, onPath, ROOT, run, say, succeeds } from "./shell.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = join(ROOT, ".tools/rust");
const CONDA_VERSION = "1.96.0";

function ensureRust() {
  if (!ask(["cargo", "--version"])) {
    fail(
      "Rust is needed, and `cargo` was not found. Get it at https://rustup.rs, then open a new terminal.",
    );
  }
}

export function ensureLinters() {
  ensureRust();
  for (const [command, component] of Object.entries({ fmt: "rustfmt", clippy: "clippy" })) {
    if (ask(["cargo", command, "--version"])) continue;
    say(`Installing ${component} with rustup`);
    run(["rustup", "component", "add", component], {
      advice: `Install ${component} the way you installed Rust.`,
    });
  }
}

/**
 * The environment of a Rust that can build for wasm, which is installed if need be.
 * @returns {NodeJS.ProcessEnv}
 */
export function wasmEnvironment() {
  ensureRust();
  // A folder of its own, so that two compilers do not keep rebuilding each other's work.
  const active = { ...process.env, CARGO_TARGET_DIR: join(ROOT, "target/wasm") };
  // On Windows the variable is `Path`, and conda-forge puts programs in `Library\bin`.
  const path = Object.keys(active).find((name) => name.toUpperCase() === "PATH") ?? "PATH";
  const folders = [join(CONDA_RUST, "bin"), join(CONDA_RUST, "Library/bin"), process.env.PATH];
  const conda = { ...active, [path]: folders.join(delimiter) };
  const ready = [active, conda].find(hasWasmTarget);
  if (ready) return ready;

  // micromamba comes first because it also works where rustup's servers cannot be reached.
  if (onPath("micromamba")) {
    say(
      `Installing Rust ${CONDA_VERSION} with its wasm target from conda-forge into .tools (1.9 GB)`,
    );
    const packages = [`rust=${CONDA_VERSION}`, `rust-std-${WASM_TARGET}=${CONDA_VERSION}`];
    succeeds(["micromamba", "create", "-qy", "-p", CONDA_RUST, "-c", "conda-forge", ...packages]);
    if (hasWasmTarget(conda)) return conda;
    say("conda-forge gave no Rust with a wasm target");
  }
  say("Installing Rust's wasm target with rustup");
  run(["rustup", "target", "add", WASM_TARGET], {
    advice: `Rust's ${WASM_TARGET} target is needed. Get rustup at https://rustup.rs, or install the target the way you installed Rust.`,
  });
  return active;
}

/**
 * @param {NodeJS.ProcessEnv} env
 * @returns {boolean}
 */
function hasWasmTarget(env) {
  return existsSync(ask(["rustc", "--print", "target-libdir", "--target", WASM_TARGET], env) ?? "");
}
