// Times a first visit on a throttled phone, until the board is there to take a move:
// `node benches/first-move.mjs [DIST...]`. Each time is the median of five fresh browsers.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium, devices } from "@playwright/test";
import { systemChromium } from "../scripts/lib/browser.mjs";

const RUNS = 5;
/** Lighthouse's "slow 4G", and its slowing of the processor. */
const NETWORK = { offline: false, latency: 150, downloadThroughput: 2e5, uploadThroughput: 9e4 };
const SLOWING = { rate: 4 };
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

for (const dist of process.argv.length > 2 ? process.argv.slice(2) : ["dist"]) {
  const server = createServer(({ url }, response) => {
    const headers = { "content-encoding": "gzip", "content-type": TYPES[extname(url)] ?? "" };
    response.writeHead(200, headers).end(gzipSync(readFileSync(join(dist, url))));
  }).listen(0, "localhost");
  const times = [];
  while (times.length < RUNS) times.push(await timeVisit(server));
  console.log(`${dist}: ${(times.sort((a, b) => a - b)[RUNS >> 1] / 1000).toFixed(2)} s`);
  server.close();
}

async function timeVisit(server) {
  const browser = await chromium.launch({ executablePath: systemChromium() });
  const page = await browser.newPage({ ...devices["Pixel 7"], serviceWorkers: "block" });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", SLOWING);
  await page.goto(`http://localhost:${server.address().port}/index.html`, { waitUntil: "commit" });
  const shown = await page.waitForFunction(
    () => document.querySelector("[role=gridcell]") && performance.now(),
  );
  const millis = await shown.jsonValue();
  await browser.close();
  return millis;
}
