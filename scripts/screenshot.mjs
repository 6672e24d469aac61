// Takes the manual's pictures from the built site, and draws the icons for home screens.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { answerQuestions, paperOf } from "../tests/browser/paper.js";
import { ensureChromium, systemChromium } from "./lib/browser.mjs";
import { drawIcons } from "./lib/icons.mjs";
import { ROOT } from "./lib/shell.mjs";
import { buildSite } from "./lib/site.mjs";

await buildSite();
await ensureChromium();
const { chromium } = await import("@playwright/test");
const { default: png } = await import("upng-js");
const { preview } = await import("vite");

const server = await preview({ root: ROOT });
const browser = await chromium.launch({ executablePath: systemChromium() });
const viewport = { width: 1366, height: 768 };
const page = await browser.newPage({ viewport });

/** @param {string} name */
async function press(name) {
  await page.getByRole("button", { name, exact: true }).click();
  await page.mouse.move(0, 0);
  await page.waitForTimeout(250);
}

/**
 * Writes one picture, or several as an animation, in few colours to keep the file small.
 * @param {string} name
 * @param {Buffer[]} shots
 */
function save(name, shots) {
  const frames = shots.flatMap((shot) => png.toRGBA8(png.decode(new Uint8Array(shot).buffer)));
  const file = png.encode(
    frames,
    viewport.width,
    viewport.height,
    96,
    frames.map(() => 450),
  );
  writeFileSync(join(ROOT, "docs/pictures", `${name}.png`), new Uint8Array(file));
}

/** @param {string} name */
async function snap(name) {
  save(name, [await page.screenshot()]);
}

/** @param {string} puzzle */
async function watch(puzzle) {
  await page.getByLabel("Puzzle to watch").selectOption(puzzle);
  await page.waitForTimeout(250);
}

await page.goto(server.resolvedUrls?.local[0] ?? "");
await page.getByText("One solution · ").waitFor();
for (let stage = 0; stage < 3; stage++) await press("Hint");
await snap("hint");

await press("Watch");
await watch("A few guesses");
await press("Next dead end");
await snap("dead-end");
for (let step = 0; step < 12; step++) await press("Step back");
const shots = [];
for (let step = 0; step < 26; step++) {
  await press("Step");
  shots.push(await page.screenshot());
}
save("watch", shots);

await press("Take the lesson");
await page.keyboard.type(">>>");
await page.getByText("Step 0").waitFor();
for (let link = 0; link < 8; link++) await press("Step");
await snap("links");
await press("Close the lesson");
await page.getByLabel("Step by").selectOption("placement");

await watch("Too hard for Textbook");
await page.getByLabel("Search", { exact: true }).selectOption("learning");
do {
  await press("Next dead end");
  await press("Step");
} while (!/cannot all hold.*Jumping back over/.test(await page.getByRole("status").innerText()));
await snap("learning");
await press("Compare");
await page.getByRole("button", { name: "Stop" }).waitFor({ state: "hidden" });
await snap("comparison");

await press("Play");
const paper = paperOf("half-solved");
await page
  .locator("input[type=file]")
  .setInputFiles({ name: "page.jpg", mimeType: "image/jpeg", buffer: paper.picture });
await answerQuestions(page, paper);
await press("Show my mistakes");
await snap("scan");

const [puzzle] = readFileSync(join(ROOT, "examples/puzzles/minimal.txt"), "utf8").split("\n");
await page.goto(`${server.resolvedUrls?.local[0]}#p=${puzzle}`);
await page.getByText("One solution · ").waitFor();
for (const name of ["Fill all candidates", "Walk through it"]) await press(name);
await page.getByText(/\d+ steps\./).waitFor();
await page.getByRole("button", { name: /^Forcing chain/ }).click();
await press("Show them");
for (let link = 1; link < 5; link++) await page.keyboard.press(">");
await snap("chain");

await drawIcons(browser);

await browser.close();
await server.close();
