// Playwright cannot drive an ordinary Firefox, but Puppeteer can.

import { expect, test } from "@playwright/test";
import { launch } from "puppeteer-core";
import { findFirefox } from "../../scripts/lib/browser.mjs";
import { BLANK, GENTLE, solves } from "./board.js";

test("Firefox types, saves, hints and solves", async ({ baseURL }) => {
  test.slow();
  const browser = await launch({ browser: "firefox", executablePath: await findFirefox() });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const poll = (read) => expect.poll(read, { timeout: 20_000 });
    const line = () =>
      page.$$eval("[role=gridcell]", (cells) =>
        cells.map((cell) => cell.dataset.value || ".").join(""),
      );
    const press = (name) => page.locator(`button::-p-text(${name})`).click();
    await page.setViewport({ width: 1366, height: 768 });
    await page.goto(baseURL);
    await page.locator(`.grid [data-cell="${BLANK}"]`).click();
    await page.keyboard.type("a");
    await page.reload();
    await poll(async () => (await line())[BLANK]).toBe("A");
    await page.locator("[aria-label=Undo]").click();
    await press("Hint");
    await poll(() => page.$eval("[role=status]", (status) => status.textContent)).toContain(
      "Press Hint again for more",
    );
    await press("Solve");
    await poll(async () => solves(GENTLE, await line())).toBe(true);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
