// Installs the command and the JavaScript package outside the checkout, as users would, and tries them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildPackage } from "./lib/pack.mjs";
import { ROOT, run, runTool, say } from "./lib/shell.mjs";

const cwd = mkdtempSync(join(tmpdir(), "hexadoku-"));
process.on("exit", () => rmSync(cwd, { recursive: true }));
/** @type {(...path: string[]) => string} */
const textOf = (...path) => readFileSync(join(...path), "utf8");

say("Packaging the crates");
run(["cargo", "package", "--locked", "--allow-dirty", "--no-verify", "--target-dir", cwd]);
const unpacked = readdirSync(join(cwd, "package"))
  .filter((file) => file.endsWith(".crate"))
  .map(unpack);
// The command's own crates are taken from their archives, in place of the registry.
const patches = unpacked
  .filter(({ name }) => name !== "hexadoku")
  .flatMap(({ name, folder }) => ["--config", `patch.crates-io.${name}.path='${folder}'`]);
const command = unpacked.find(({ name }) => name === "hexadoku") ?? assert.fail("no command");
tryCommand("archives", ["--path", command.folder, ...patches]);
tryCommand("repository", ["--git", pathToFileURL(ROOT).href, "hexadoku"]);

await buildPackage();
say("Installing the JavaScript package");
runTool(["vitest", "run", "tests/package/installed"]);
say("All installs work");

/** @param {string} archive */
function unpack(archive) {
  run(["tar", "-xzf", `package/${archive}`], { cwd });
  const folder = join(cwd, archive.replace(/\.crate$/, ""));
  assert.equal(textOf(folder, "LICENSE"), textOf(ROOT, "LICENSE"), `the licence of ${archive}`);
  return { name: archive.replace(/-\d+\..*/, ""), folder };
}

/**
 * Installs the command, which must solve a judge's file and read a picture.
 * @param {string} origin
 * @param {string[]} source For `cargo install`.
 */
function tryCommand(origin, source) {
  say(`Installing the command from the ${origin}`);
  const shared = ["--target-dir", join(ROOT, "target/installs")];
  run(["cargo", "install", ...source, "--root", origin, ...shared], { cwd });
  /** @type {(...args: string[]) => string} */
  const hexadoku = (...args) =>
    execFileSync(join(cwd, origin, "bin/hexadoku"), args, { cwd, encoding: "utf8" });

  const puzzles = textOf(ROOT, "examples/puzzles/minimal.txt").split("\n", 2);
  const cases = puzzles.map((puzzle) => puzzle.replace(/.{16}/g, "$&\n")).join("\n");
  writeFileSync(join(cwd, "judge.in"), cases.replaceAll(".", "-"));
  const answers = hexadoku("solve", "judge.in");
  assert.match(answers, new RegExp(`^${cases.replaceAll(".", "[A-P]")}$`));
  // A full grid is its own solution only if it keeps the rules.
  writeFileSync(join(cwd, "judge.out"), answers);
  assert.equal(hexadoku("solve", "judge.out"), answers);

  const pictures = join(ROOT, "tests/fixtures/pictures");
  const [picture = "", , grid] = textOf(pictures, "expected.tsv").split("\t");
  assert.equal(JSON.parse(hexadoku("convert", "--json", join(pictures, picture))).puzzle, grid);
}
