import { chromium, webkit } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findFirefox, hasWebKitGtk, systemChromium } from "../../../scripts/lib/browser.mjs";
import { libraryDriver } from "./libraryDriver.js";
import { Tab } from "./tab.js";
import { webKitGtkDriver } from "./webKitGtkDriver.js";

export async function launchChromium() {
  return new Tab(await libraryDriver(await chromium.launch({ executablePath: systemChromium() })));
}

/** Playwright cannot drive an ordinary Firefox, but Puppeteer can. */
export async function launchFirefox() {
  const executablePath = await findFirefox();
  return new Tab(
    await libraryDriver(await puppeteer.launch({ browser: "firefox", executablePath })),
  );
}

export async function launchWebKit() {
  if (hasWebKitGtk()) return new Tab(await webKitGtkDriver());
  // Playwright's own WebKit makes no PDF.
  return new Tab({ ...(await libraryDriver(await webkit.launch())), pdf: undefined });
}
