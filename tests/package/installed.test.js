// The packed archive, installed as a user would. `npm run pack` must have made it.

import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { afterAll, expect, test } from "vitest";
import { install, TOUR } from "./install.js";

const folder = install();
afterAll(() => rmSync(folder, { recursive: true }));

test("every function works from Node, which then exits by itself", () => {
  const script = 'import { tour } from "./tour.js"; console.log(JSON.stringify(await tour()));';
  const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", script], {
    cwd: folder,
  });
  expect(JSON.parse(printed)).toEqual(TOUR);
});

test("its types accept the calls, and refuse mistakes", () => {
  const tsc = resolve("node_modules/typescript/bin/tsc");
  const { status, stdout } = spawnSync(process.execPath, [tsc], { cwd: folder, encoding: "utf8" });
  expect([status, stdout]).toEqual([0, ""]);
});

test("it has the crate's version, and no dependencies", () => {
  const manifest = JSON.parse(readFileSync(join(folder, "node_modules/hexadoku/package.json")));
  expect(readFileSync("Cargo.toml", "utf8")).toContain(`\nversion = "${manifest.version}"`);
  expect(Object.keys(manifest).filter((key) => /dependencies/i.test(key))).toEqual([]);
});
