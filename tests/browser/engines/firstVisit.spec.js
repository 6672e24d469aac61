import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import { GENTLE } from "../board.js";
import { test } from "./fixture.js";
import { expectSoon } from "./tab.js";

/** Workbox waits 200 ms before it reports a waiting worker. */
const REPORT_MILLIS = 1000;

test.use({ engine: "Firefox" });

test("a reload during the first install offers no update", async ({ open, tab }) => {
  await open(GENTLE);
  // Firefox reports a font whose download is cut off as an error.
  await tab.evaluate(() => document.fonts.ready.then(() => true));
  await tab.reload();
  const state = () => tab.evaluate(() => navigator.serviceWorker.controller?.state);
  await expectSoon(state).toBe("activated");
  await sleep(REPORT_MILLIS);
  expect(await tab.evaluate(() => document.body.textContent)).not.toContain("A new version");
});
