import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

test("a checkout set to CRLF, as on Windows, changes no line ends", () => {
  const folder = mkdtempSync(join(tmpdir(), "hexadoku-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const samples = ["package.json", "vite.config.ts", "src/lib.rs", "tests/fixtures/games-1.json"];
  for (const file of [".gitattributes", ...samples]) cpSync(file, join(folder, file));
  const fixture = "tests/fixtures/windows.txt";
  writeFileSync(join(folder, fixture), "AB\r\nBA\r\n");

  // In a Git hook, the environment would name the project's own repository.
  const options = { cwd: folder, env: { PATH: process.env.PATH }, stdio: "pipe" };
  for (const command of ["init", "add .", "checkout-index --all --prefix=copy/"])
    execFileSync("git", ["-c", "core.autocrlf=true", ...command.split(" ")], options);

  const hasCrlf = (file) => readFileSync(join(folder, "copy", file), "utf8").includes("\r\n");
  expect([...samples, fixture].filter(hasCrlf)).toEqual([fixture]);
});

test("the set-up scripts load before any package is installed", () => {
  const cwd = mkdtempSync(join(tmpdir(), "hexadoku-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const path of ["scripts/lib", "package/package.json"])
    cpSync(path, join(cwd, path), { recursive: true });
  // Between them, these import all that `npm start`, `npm run check` and `npm test` do.
  for (const file of ["checks.mjs", "browser.mjs"])
    expect(() => execFileSync(process.execPath, [`scripts/lib/${file}`], { cwd })).not.toThrow();
});
