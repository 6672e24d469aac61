import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { WEBKIT_PACKAGES } from "../../scripts/lib/browser.mjs";

const workflow = readFileSync(".github/workflows/pages.yml", "utf8");

test("the site is published only after its tests", () => {
  expect(workflow).toMatch(/run: npm test\n.*upload-pages-artifact.*needs: build.*deploy-pages/s);
});

test("the workflow installs the WebKit that set-up would install as root", () => {
  expect(workflow).toContain(WEBKIT_PACKAGES.join(" "));
});
