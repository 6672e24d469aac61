import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ARCHIVE } from "../../scripts/lib/pack.mjs";

/** A new folder outside the checkout, with the packed archive installed beside the sample programs. */
export function install() {
  const folder = mkdtempSync(join(tmpdir(), "hexadoku-"));
  cpSync("tests/package/user", folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  const npm = [process.env.npm_execpath, "install", "--offline", "--no-audit", ARCHIVE];
  execFileSync(process.execPath, npm, { cwd: folder, stdio: "pipe" });
  return folder;
}

/** What `user/tour.js` gives. */
export const TOUR = {
  read: ["1-4", "1-4"],
  solve: "ABCDCDABBADCDCBA",
  count: 288,
  check: { row: 4, col: 4, value: "A", unique: true },
  explain: "easy",
  generate: "unique",
  cover: [[[["a", "x"], ["b"]]], { count: 1, exact: true }],
  refusal: [3, "has 3 cells, not 4"],
  stopped: ["AbortError", false],
};
