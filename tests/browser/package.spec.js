// The packed archive in a user's own page.

import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { build, createServer } from "vite";
import { install, TOUR } from "../package/install.js";
import { filesIn, serve } from "./host.js";

let root;
test.describe.configure({ mode: "default" });
test.beforeAll(() => {
  root = install();
});
test.afterAll(() => rmSync(root, { recursive: true }));

async function expectTour(page, url) {
  await page.goto(url);
  await expect(page.locator("body")).not.toBeEmpty({ timeout: 30_000 });
  expect(JSON.parse(await page.locator("body").textContent())).toEqual(TOUR);
}

test("every function works from a plain page", async ({ page }) => {
  const { stop, url } = await serve(filesIn(root), "/", "localhost");
  await expectTour(page, `${url}plain.html`);
  stop();
});

test("every function works under Vite, as it serves and as it builds", async ({ page }) => {
  const options = { root, configFile: false, logLevel: "error" };
  const server = await (await createServer({ ...options, server: { port: 0 } })).listen();
  await expectTour(page, server.resolvedUrls.local[0]);
  await server.close();
  await build(options);
  const { stop, url } = await serve(filesIn(join(root, "dist")), "/", "localhost");
  await expectTour(page, url);
  stop();
});
