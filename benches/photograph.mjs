// Times pictures on the built page, from choosing the file to the verdict, with nothing loaded
// beforehand: `node benches/photograph.mjs PICTURE...`. Each is the median of three fresh browsers.

import { basename } from "node:path";
import { chromium } from "@playwright/test";
import { preview } from "vite";
import { systemChromium } from "../scripts/lib/browser.mjs";
import { memoryOfTab } from "./tab.mjs";

const RUNS = 3;
const server = await preview();

console.log("| Picture | To the verdict, s | Added peak, MB | Status |");
for (const file of process.argv.slice(2)) {
  const runs = [];
  while (runs.length < RUNS) runs.push(await timePage(file));
  const median = (name) => runs.map((run) => run[name]).sort((a, b) => a - b)[RUNS >> 1];
  const figures = [median("seconds").toFixed(2), median("megabytes"), runs[0].headline];
  console.log(`| ${[basename(file), ...figures].join(" | ")} |`);
}
await server.close();

async function timePage(file) {
  const browser = await chromium.launch({ executablePath: systemChromium() });
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(server.resolvedUrls.local[0]);
  await page.getByText("One solution · ").waitFor();
  const before = await memoryOfTab(browser, "VmRSS");
  const answer = page.evaluate(untilAnswered);
  await page.locator("input[type=file]").setInputFiles(file);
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
