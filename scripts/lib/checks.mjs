import { buildPackage } from "./pack.mjs";
import { ensurePackages } from "./packages.mjs";
import { checkPython } from "./python.mjs";
import { ensureLinters, WASM_TARGET, wasmEnvironment } from "./rust.mjs";
import { run, runTool, say } from "./shell.mjs";
import { buildSite } from "./site.mjs";

const MODULES = ["hexadoku-binding", "hexadoku-picture-binding", "hexadoku-workbook"];

/** All that needs neither a browser nor the corpus. */
export async function check() {
  // These come first, because they find a mistake before the long builds.
  ensurePackages();
  say("Checking the messages");
  run([process.execPath, "scripts/messages.mjs"]);

  ensureLinters();
  say("Checking Rust's format, lints and docs");
  run(["cargo", "fmt", "--all", "--check"]);
  // Of the default features, this leaves out only libFuzzer, which needs a C++ compiler.
  lint(["--workspace", "--all-targets", "--features", "hexadoku/cli"]);
  lint(["--package", "hexadoku"]);
  const modules = MODULES.flatMap((name) => ["--package", name]);
  lint([...modules, "--target", WASM_TARGET], wasmEnvironment());
  run(["cargo", "doc", "--locked", "--no-deps"], {
    env: { ...process.env, RUSTDOCFLAGS: "--deny warnings" },
  });

  checkPython();

  say("Running the Rust tests");
  run(["cargo", "test", "--locked", "--quiet"]);

  await buildSite();
  await buildPackage();
  say("Checking the page's format, lints and types");
  runTool(["biome", "ci", "--error-on-warnings"]);
  runTool(["tsc"]);
  say("Running the unit tests of the page, the package and the scripts");
  runTool(["vitest", "run"]);
}

/**
 * @param {string[]} selection
 * @param {NodeJS.ProcessEnv} [env]
 */
function lint(selection, env) {
  const clippy = ["cargo", "clippy", "--locked", "--no-default-features"];
  run([...clippy, ...selection, "--", "--deny", "warnings"], { env });
}
