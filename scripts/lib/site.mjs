import { cpSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { writeCoreFonts } from "./fonts.mjs";
import { ensurePackages, isUpToDate } from "./packages.mjs";
import { WASM_TARGET, wasmEnvironment } from "./rust.mjs";
import { ROOT, run, runTool, say } from "./shell.mjs";
import { reportSizes } from "./sizes.mjs";

const GENERATED = join(ROOT, "www/generated");

/**
 * @typedef {object} Module
 * @property {string} what
 * @property {string} crate
 * @property {string} name What its files are called.
 * @property {"3" | "s"} level Whether to optimise for speed or for size.
 * @property {string[]} [flags] For Cargo.
 */

/** @type {Module[]} */
const MODULES = [
  {
    what: "engine",
    crate: "hexadoku",
    name: "hexadoku",
    level: "s",
    // Inlining makes most of the module's size. The inner loops ask for it with `#[inline(always)]`.
    flags: [
      "--features",
      "page",
      "--",
      "-Cllvm-args=-inline-threshold=35 -inlinehint-threshold=35",
    ],
  },
  { what: "workbook reader", crate: "hexadoku-workbook", name: "hexadoku_workbook", level: "s" },
  {
    what: "picture reader",
    crate: "hexadoku-picture-wasm",
    name: "hexadoku_picture",
    level: "3",
    // The network is several times as fast with SIMD, which all the supported browsers have.
    flags: ["--config", `target.${WASM_TARGET}.rustflags=["-Ctarget-feature=+simd128"]`],
  },
];

/** Writes the wasm modules and their bindings to `www/generated`. */
function buildWasm() {
  ensurePackages();
  const env = wasmEnvironment();
  for (const module of MODULES) buildModule(module, env);
}

/**
 * @param {Module} module
 * @param {NodeJS.ProcessEnv} env
 */
function buildModule({ what, crate, name, level, flags = [] }, env) {
  say(`Building the ${what} for WebAssembly`);
  const folder = join(ROOT, "target/wasm");
  const library = ["--package", crate, "--lib", "--crate-type", "cdylib", "--no-default-features"];
  const target = ["--release", "--target", WASM_TARGET, "--target-dir", folder];
  run(["cargo", "rustc", "--locked", ...library, ...target, ...flags], {
    env: { ...env, CARGO_PROFILE_RELEASE_OPT_LEVEL: level },
  });
  const compiled = join(folder, WASM_TARGET, `release/${crate.replaceAll("-", "_")}.wasm`);
  const module = `${name}_bg.wasm`;
  if (isUpToDate(join(GENERATED, module), compiled)) return;

  // Made aside, and the module moved last, so that an interrupted build cannot pass for a finished one.
  const draft = join(folder, "bindings");
  rmSync(draft, { recursive: true, force: true });
  run(["cargo", "run", "--locked", "--package", "xtask", "--", compiled, draft, name]);
  const inPlace = [join(draft, module), "-o", join(draft, module)];
  // Functions of like names have like code, which compresses better side by side.
  runTool(["wasm-opt", `-O${level}`, "--debuginfo", "--reorder-functions-by-name", ...inPlace]);
  runTool(["wasm-opt", "--strip-debug", ...inPlace]);
  cpSync(draft, GENERATED, { recursive: true, filter: (file) => !file.endsWith(module) });
  renameSync(join(draft, module), join(GENERATED, module));
}

export async function buildSite() {
  buildWasm();
  await writeCoreFonts(GENERATED);
  say("Building the site into dist/");
  runTool(["vite", "build"]);
  reportSizes();
}
