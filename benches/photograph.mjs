// Times pictures on the built page, from choosing the file to the verdict, with nothing loaded
// beforehand: `node benches/photograph.mjs [PICTURE...]`. Each is the median of three fresh browsers.
// With no picture, it enlarges the tests' photographs to 12 megapixels.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { chromium } from "@playwright/test";
import { preview } from "vite";
import { systemChromium } from "../scripts/lib/browser.mjs";
import { memoryOfTab } from "./tab.mjs";

const RUNS = 3;
const server = await preview();

const DRAWN = "tests/fixtures/pictures/drawn";
const given = process.argv
  .slice(2)
  .map((path) => ({ name: basename(path), buffer: readFileSync(path) }));
const files = given.length > 0 ? given : await enlarged({ "16×16": 0, "9×9": 3, "25×25": 4 });

console.log("\n| Picture | To the verdict, s | Added peak, MB | Status |");
console.log("| --- | --- | --- | --- |");
for (const file of files) {
  const runs = [];
  while (runs.length < RUNS) runs.push(await timePage(file));
  const median = (name) => runs.map((run) => run[name]).sort((a, b) => a - b)[RUNS >> 1];
  const figures = [median("seconds").toFixed(2), median("megabytes"), runs[0].headline];
  console.log(`| ${[file.name, ...figures].join(" | ")} |`);
}
await server.close();

async function enlarged(numbers) {
  const browser = await chromium.launch({ executablePath: systemChromium() });
  const [page, files] = [await browser.newPage(), []];
  for (const [size, number] of Object.entries(numbers)) {
    const jpeg = await page.evaluate(enlarge, readFileSync(`${DRAWN}/${number}.jpg`, "base64"));
    files.push({ name: `${size}, 12 megapixels`, buffer: Buffer.from(jpeg, "base64") });
  }
  await browser.close();
  return files;
}

/** Runs in the page. Grain makes the file as long as a phone's, and as slow to decode. */
async function enlarge(base64) {
  const image = Object.assign(new Image(), { src: `data:image/jpeg;base64,${base64}` });
  await image.decode();
  const scale = 4000 / Math.max(image.width, image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  pen.drawImage(image, 0, 0, width, height);
  const pixels = pen.getImageData(0, 0, width, height);
  for (let at = 0; at < pixels.data.length; at++)
    if (at % 4 < 3) pixels.data[at] += 24 * (Math.random() - 0.5);
  pen.putImageData(pixels, 0, 0);
  return canvas.toDataURL("image/jpeg", 0.92).split(",")[1];
}

async function timePage(file) {
  const browser = await chromium.launch({ executablePath: systemChromium() });
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(server.resolvedUrls.local[0]);
  await page.getByText("One solution · ").waitFor();
  const before = await memoryOfTab(browser, "VmRSS");
  const answer = page.evaluate(untilAnswered);
  await page.locator("input[type=file]").setInputFiles({ ...file, mimeType: "" });
  const { seconds, headline } = await answer;
  const megabytes = (await memoryOfTab(browser, "VmHWM")) - before;
  await browser.close();
  return { seconds, megabytes, headline };
}

/** Runs in the page. A status that is not plain is a verdict, advice or a refusal. */
function untilAnswered() {
  const status = document.querySelector(".status");
  let start;
  addEventListener("change", () => (start = performance.now()), { capture: true });
  return new Promise((resolve) => {
    new MutationObserver(() => {
      const headline = status.querySelector("strong").textContent;
      if (start && status.dataset.tone !== "plain" && !/^\d+ cells? to check/.test(headline))
        resolve({ seconds: (performance.now() - start) / 1000, headline });
    }).observe(status, { subtree: true, childList: true, characterData: true });
  });
}
