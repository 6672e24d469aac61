import { ensureChromium, ensureFirefox, ensureWebKit } from "./lib/browser.mjs";
import { ensureLinters, WASM_TARGET, wasmEnvironment } from "./lib/rust.mjs";
import { run, runTool, say } from "./lib/shell.mjs";
import { buildSite } from "./lib/site.mjs";

await buildSite();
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
run(["cargo", "clippy", ...modules, "--features", "hexadoku/page", ...forWasm, ...strictly], {
  env: wasmEnvironment(),
});
run(["cargo", "fmt", "--check", "--manifest-path", "fuzz/Cargo.toml"]);
run(["cargo", "doc", ...crates, "--locked", "--no-deps"], {
  env: { ...process.env, RUSTDOCFLAGS: "--deny warnings" },
});
runTool(["biome", "ci", "--error-on-warnings"]);
runTool(["tsc"]);

say("Running the Rust tests");
run(["cargo", "test", ...crates, "--locked"]);

say("Running the unit tests of the page and the scripts");
runTool(["vitest", "run"]);

say("Running the browser tests");
runTool(["playwright", "test"]);
say("All checks passed");
