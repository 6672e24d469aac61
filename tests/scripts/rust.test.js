// Finding a Rust with the wasm target, in a copy of the scripts with only fake programs on PATH.

import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const SCRIPT = `
  const { wasmEnvironment } = await import("./scripts/lib/rust.mjs");
  const { ask } = await import("./scripts/lib/shell.mjs");
  console.log(ask(["rustc", "--print", "target-libdir"], wasmEnvironment()));`;

/** A micromamba that puts a compiler in `bin`, and makes the folder `made`. */
const conda = (bin, made = "conda-target") => `PATH=/usr/bin:/bin; mkdir -p ${made} "$4/${bin}"
  printf '#!/bin/sh\\necho conda-target' > "$4/${bin}/rustc"; chmod +x "$4/${bin}/rustc"`;
const RUSTUP = ": > rustup-target";

function setUp(programs) {
  const cwd = mkdtempSync(join(tmpdir(), "hexadoku-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  cpSync("scripts/lib", join(cwd, "scripts/lib"), { recursive: true });
  const PATH = join(cwd, "bin");
  mkdirSync(PATH);
  const all = { cargo: "echo cargo", rustc: "echo rustup-target", ...programs };
  for (const [name, script] of Object.entries(all))
    writeFileSync(join(PATH, name), `#!/bin/sh\n${script}`, { mode: 0o755 });
  const args = ["--input-type=module", "--eval", SCRIPT];
  return spawnSync(process.execPath, args, { cwd, env: { PATH }, encoding: "utf8" });
}

const onUnix = test.skipIf(process.platform === "win32");

onUnix.each([
  ["lays Rust out as on Unix", "conda", { micromamba: conda("bin") }],
  ["lays Rust out as on Windows", "conda", { micromamba: conda("Library/bin") }],
  ["gives a Rust with no wasm target", "rustup", { micromamba: conda("bin", "other") }],
  ["fails", "rustup", { micromamba: "exit 1" }],
  ["is missing", "rustup", {}],
])("when micromamba %s, %s gives the target", (_, giver, programs) => {
  expect(setUp({ rustup: RUSTUP, ...programs }).stdout).toBe(`${giver}-target\n`);
});

onUnix("with neither, set-up says what is needed", () => {
  const { status, stderr } = setUp({});
  expect(stderr).toContain("wasm32-unknown-unknown target is needed");
  expect(status).toBe(1);
});
