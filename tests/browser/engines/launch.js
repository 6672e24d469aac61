import { chromium, webkit } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findFirefox, hasWebKitGtk, systemChromium } from "../../../scripts/lib/browser.mjs";
import { estimatePages } from "./estimatePages.js";
import { libraryDriver } from "./libraryDriver.js";
import { Tab } from "./tab.js";
import { webKitGtkDriver } from "./webKitGtkDriver.js";

export async function launchChromium() {
  const browser = await chromium.launch({ executablePath: systemChromium() });
  return new Tab(libraryDriver(await browser.newPage(), browser));
}

/** Playwright cannot drive an ordinary Firefox, but Puppeteer can. */
export async function launchFirefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: await findFirefox(),
  });
  return new Tab(libraryDriver(await browser.newPage(), browser));
}

/** The system's WebKit, or else Playwright's. */
export async function launchWebKit() {
  if (hasWebKitGtk()) return new Tab(await webKitGtkDriver());
  const browser = await webkit.launch();
  const page = await browser.newPage();
  return new Tab({
    ...libraryDriver(page, browser),
    estimatePages: (format) => estimatePages(page, format),
  });
}
