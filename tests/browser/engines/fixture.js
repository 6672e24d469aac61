import { test as base, expect } from "@playwright/test";
import { launchChromium, launchFirefox, launchWebKit } from "./launch.js";
import { expectSoon } from "./tab.js";

export const ENGINES = { Chromium: launchChromium, Firefox: launchFirefox, WebKit: launchWebKit };

export const test = base.extend({
  engine: ["Chromium", { option: true }],
  /** A new browser of that engine, at a laptop's size. */
  tab: async ({ engine }, use) => {
    test.slow();
    const tab = await ENGINES[engine]();
    try {
      await tab.resize(1280, 800);
      await use(tab);
      expect(tab.errors).toEqual([]);
    } finally {
      await tab.close();
    }
  },
  open: async ({ baseURL, tab }, use) => {
    await use(async (puzzle) => {
      await tab.goto(`${baseURL}index.html#p=${puzzle}`);
      await expectLine(tab, puzzle);
    });
  },
});

export function lineOf(tab) {
  return tab.evaluate(() =>
    [...document.querySelectorAll("[role=gridcell]")]
      .map((cell) => cell.dataset.value || ".")
      .join(""),
  );
}

export function statusOf(tab) {
  return tab.evaluate(() => document.querySelector("[role=status]")?.textContent ?? "");
}

export function expectLine(tab, line) {
  return expectSoon(() => lineOf(tab)).toBe(line);
}

export function expectStatus(tab, text) {
  return expectSoon(() => statusOf(tab)).toContain(text);
}
