import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

/** Whether the project's linter accepts this code in a file at this path. */
function isAccepted(path, code) {
  const folder = mkdtempSync(join(tmpdir(), "hexadoku-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  copyFileSync("biome.json", join(folder, "biome.json"));
  writeFileSync(join(folder, path), code);
  const biome = [resolve("node_modules/@biomejs/biome/bin/biome"), "lint", "--vcs-enabled=false"];
  return spawnSync(process.execPath, [...biome, path], { cwd: folder }).status === 0;
}

test.each([
  ["features/hint", "../../game/board", true],
  ["features/hint", "./text", true],
  ["features/hint", "../watch/text", false],
  ["features/hint", "../../features/watch/text", false],
  ["features/hint", "../../shell/app", false],
  ["features/hint", "../../generated/hexadoku", false],
  ["game/library", "../../ui/format", true],
  ["game", "../features/hint/text", false],
  ["ui/board", "../../game/board", false],
  ["engine", "../game/board", false],
  ["platform", "../shell/app", false],
  ["shell", "../features/hint/text", true],
  ["ui", "preact/compat", false],
])("whether www/%s may import %s", (folder, source, isAllowed) => {
  const code = `import { name } from "${source}";\n\nname();\n`;
  expect(isAccepted(`www/${folder}/probe.ts`, code)).toBe(isAllowed);
});

test("only the platform reaches for the browser's services", () => {
  const code = "localStorage.clear();\n";
  const folders = ["platform", "game", "features/hint", "shell"];
  expect(folders.filter((folder) => isAccepted(`www/${folder}/probe.ts`, code))).toEqual([
    "platform",
  ]);
});
