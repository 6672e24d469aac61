// The browser's Back and Forward, in each of the three engines.

import { expect } from "@playwright/test";
import { GENTLE, SMALL, SPARSE } from "../board.js";
import { drawPicture, drop, pdfOf } from "../pictures.js";
import { ENGINES, expectLine, expectStatus, test } from "./fixture.js";
import { expectSoon } from "./tab.js";

const LESSON = "The lesson";

const travel = (tab, steps) => tab.evaluate((by) => void setTimeout(() => history.go(by)), steps);

/** Waits until just these are open, and the browser is at the entry for so many overlays. */
function expectOpen(tab, names, entries = names.length) {
  const look = () => [
    [...document.querySelectorAll(".guide, dialog[open]")].map((each) => each.ariaLabel),
    history.state?.overlays?.length,
  ];
  return expectSoon(() => tab.evaluate(look).catch(String)).toEqual([names, entries]);
}

/** One more Back reaches the puzzle that came before, so no dead entry lies between. */
async function expectNoDeadEntry(tab) {
  await expectOpen(tab, []);
  await travel(tab, -1);
  await expectSoon(() => tab.evaluate(() => location.hash).catch(String)).toContain(SMALL);
  await expectLine(tab, SMALL);
}

for (const engine of Object.keys(ENGINES)) {
  test.describe(engine, () => {
    test.use({ engine });
    test.beforeEach(async ({ open }) => {
      await open(SMALL);
      await open(GENTLE);
    });

    test("Back closes a dialog, Forward opens it, and other ways out leave no entry", async ({
      tab,
    }) => {
      await tab.click("Help");
      await expectOpen(tab, ["Help"]);
      await travel(tab, -1);
      await expectOpen(tab, []);
      await expectLine(tab, GENTLE);
      await travel(tab, 1);
      await expectOpen(tab, ["Help"]);
      await tab.press("Escape");
      await tab.click("My puzzles");
      await tab.click("My times");
      await expectOpen(tab, ["My times"]);
      await tab.click("Close");
      await tab.click("New");
      await tab.click("Close");
      await expectOpen(tab, []);
      await tab.click("Settings");
      await expectOpen(tab, ["Settings"]);
      await tab.reload();
      await expectLine(tab, GENTLE);
      await expectNoDeadEntry(tab);
    });

    test("a game that a dialog opens keeps the address, through a reload and Forward", async ({
      tab,
    }) => {
      await tab.click("Open");
      await tab.clickOn(".examples button:nth-child(2)");
      await expectOpen(tab, []);
      await expectLine(tab, SPARSE);
      expect(await tab.evaluate(() => location.hash)).toContain(SPARSE);
      await tab.reload();
      await expectLine(tab, SPARSE);
      await expectNoDeadEntry(tab);
      await travel(tab, 1);
      await expectLine(tab, SPARSE);
    });

    test("Back closes a dialog over the lesson, and then the lesson, even after a reload", async ({
      tab,
    }) => {
      await tab.click("Help");
      await tab.click("Take the lesson on Dancing Links");
      await tab.click("Next page");
      await expectSoon(() => tab.evaluate(() => location.hash)).toContain("lesson=2");
      await tab.reload();
      await tab.click("Share");
      await expectOpen(tab, [LESSON, "Share this step"]);
      await travel(tab, -1);
      await expectOpen(tab, [LESSON]);
      await travel(tab, -1);
      await expectOpen(tab, []);
      await expectSoon(() => tab.evaluate(() => location.hash)).toMatch(/^#watch=/);
      await travel(tab, 1);
      await expectOpen(tab, [LESSON]);
      await tab.click("Play");
      await expectLine(tab, GENTLE);
      await expectNoDeadEntry(tab);
    });

    test("Back closes a PDF's page chooser", async ({ tab }) => {
      const grid = { puzzle: SPARSE, at: [50, 50, 800] };
      await drop(tab, pdfOf(await drawPicture(tab, [grid], { type: "image/jpeg" }), 2));
      await expectStatus(tab, "This is page 1 of 2.");
      await expectOpen(tab, [], 1);
      await travel(tab, -1);
      await expectStatus(tab, "One solution");
      await expectLine(tab, GENTLE);
      await expectNoDeadEntry(tab);
    });
  });
}
