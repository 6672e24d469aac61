// Times a file of many puzzles, at the command line and on the built page:
// `node benches/files.mjs HEXADOKU SET COUNT...`, where SET has a 16×16 puzzle on each line.
// Peak memory comes from GNU time and /proc, so this needs Linux.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { preview } from "vite";
import { systemChromium } from "../scripts/lib/browser.mjs";
import { memoryOfTab } from "./tab.mjs";

const [hexadoku, set, ...counts] = process.argv.slice(2);
const puzzles = readFileSync(set, "utf8").trim().split("\n");
const folder = mkdtempSync(join(tmpdir(), "hexadoku-"));
const file = join(folder, "puzzles.txt");
const server = await preview();

console.log(
  "| Puzzles | Cores | Command, s | MB | Page opens, s | Longest pause, ms | Solves, s | MB |",
);
for (const count of counts.map(Number)) {
  const lines = Array.from({ length: count }, (_, at) => shuffled(puzzles[at % puzzles.length]));
  writeFileSync(file, lines.join("\n"));
  for (const cores of new Set([1, availableParallelism()])) {
    const figures = [...timeCommand(cores), ...(await timePage(cores))];
    console.log(`| ${[count, cores, ...figures].join(" | ")} |`);
  }
}
await server.close();
rmSync(folder, { recursive: true });

function shuffled(puzzle) {
  const four = () =>
    [0, 1, 2, 3]
      .map((place) => ({ place, key: Math.random() }))
      .sort((one, other) => one.key - other.key)
      .map(({ place }) => place);
  const order = () => four().flatMap((band) => four().map((line) => 4 * band + line));
  const [rows, columns] = [order(), order()];
  return rows.flatMap((row) => columns.map((column) => puzzle[16 * row + column])).join("");
}

function timeCommand(threads) {
  const command = [hexadoku, "solve", "--threads", String(threads), file];
  const { stderr, status } = spawnSync("/usr/bin/time", ["-f", "%e %M", ...command], {
    stdio: ["ignore", "ignore", "pipe"],
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(stderr);
  const [seconds, kilobytes] = stderr.trim().split("\n").at(-1).split(" ").map(Number);
  return [seconds.toFixed(1), Math.round(kilobytes / 1000)];
}

async function timePage(workers) {
  const browser = await chromium.launch({ executablePath: systemChromium() });
  const page = await browser.newPage();
  page.setDefaultTimeout(0);
  await page.addInitScript(
    (value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }),
    workers,
  );
  await page.goto(server.resolvedUrls.local[0]);
  const button = (name) => page.getByRole("button", { name, exact: true });
  const secondsUntil = async (name, action) => {
    const start = performance.now();
    await action();
    await button(name).waitFor();
    return ((performance.now() - start) / 1000).toFixed(1);
  };
  await button("Open").click();
  await page.evaluate(watchPauses);
  const figures = [
    await secondsUntil("Solve all", () =>
      page.locator("dialog input[type=file]").setInputFiles(file),
    ),
    await page.evaluate(() => window.longestPause),
    await secondsUntil("Download answers", () => button("Solve all").click()),
    await memoryOfTab(browser, "VmHWM"),
  ];
  await browser.close();
  return figures;
}

/** Runs in the page, and keeps the longest time for which it could not answer a tap. */
function watchPauses() {
  let last = performance.now();
  window.longestPause = 0;
  setInterval(() => {
    const now = performance.now();
    window.longestPause = Math.max(window.longestPause, Math.round(now - last));
    last = now;
  }, 10);
}
