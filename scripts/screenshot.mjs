// Takes the README's picture from the built site.

import { join } from "node:path";
import { ensureBrowser, systemChromium } from "./lib/browser.mjs";
import { ROOT } from "./lib/shell.mjs";
import { buildSite } from "./lib/site.mjs";

buildSite();
await ensureBrowser();
const { chromium } = await import("@playwright/test");
const { preview } = await import("vite");

const server = await preview({ root: ROOT });
const browser = await chromium.launch({ executablePath: systemChromium() });
const page = await browser.newPage({ viewport: { width: 1200, height: 760 } });
await page.goto(server.resolvedUrls?.local[0] ?? "");
await page.getByRole("button", { name: "Solve" }).click();
await page.getByText("One solution").waitFor();
await page.getByRole("gridcell").nth(102).click();
await page.screenshot({ path: join(ROOT, "docs/screenshot.png") });
await browser.close();
await server.close();
