import { ensureChromium, ensureFirefox, ensureWebKit } from "./lib/browser.mjs";
import { buildPackage } from "./lib/pack.mjs";
import { ensureLinters, WASM_TARGET, wasmEnvironment } from "./lib/rust.mjs";
import { run, runTool, say } from "./lib/shell.mjs";
import { buildSite } from "./lib/site.mjs";

await buildSite();
buildPackage();
ensureLinters();
await ensureChromium();
await ensureFirefox();
await ensureWebKit();

say("Checking format, lints and types");
/** @type {(...names: string[]) => string[]} */
const packages = (...names) => names.flatMap((name) => ["--package", name]);
const crates = packages("hexadoku", "hexadoku-picture", "hexadoku-workbook");
const strictly = ["--locked", "--", "--deny", "warnings"];
run(["cargo", "fmt", "--all", "--check"]);
run(["cargo", "clippy", "--workspace", "--all-targets", ...strictly]);
const forWasm = ["--lib", "--no-default-features", "--target", WASM_TARGET];
const modules = packages("hexadoku", "hexadoku-picture-wasm", "hexadoku-workbook");
// The page and the package each declare the library's types, so they are checked apart.
for (const some of [
  [...modules, "--features", "hexadoku/page,hexadoku/answers"],
  packages("hexadoku-package"),
])
  run(["cargo", "clippy", ...some, ...forWasm, ...strictly], { env: wasmEnvironment() });
run(["cargo", "fmt", "--check", "--manifest-path", "fuzz/Cargo.toml"]);
run(["cargo", "doc", ...crates, "--locked", "--no-deps"], {
  env: { ...process.env, RUSTDOCFLAGS: "--deny warnings" },
});
runTool(["biome", "ci", "--error-on-warnings"]);
runTool(["tsc"]);

say("Running the Rust tests");
run(["cargo", "test", ...crates, "--locked"]);
if (process.env.HEXADOKU_CORPUS) {
  say("Running the Rust tests of the public corpus");
  // They are the only ignored tests in `tests`. `--test` leaves out unit tests and doctests.
  run(["cargo", "test", ...crates, "--locked", "--test", "*", "--", "--ignored"]);
}

say("Running the unit tests of the page and the scripts");
runTool(["vitest", "run"]);

say("Running the browser tests");
runTool(["playwright", "test"]);
say("All checks passed");
