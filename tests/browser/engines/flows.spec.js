// The main flows, in each of the three engines.

import { expect } from "@playwright/test";
import {
  BLANK,
  GENTLE,
  KILLER,
  KILLER_SOLVED,
  rowsOf,
  SPARSE,
  solves,
  withCell,
} from "../board.js";
import { drawPicture, drop, japanesePdfOf, PHOTOGRAPH, PHOTOGRAPHED, pdfOf } from "../pictures.js";
import { ENGINES, expectLine, expectStatus, lineOf, statusOf, test } from "./fixture.js";
import { linesOffset, sceneFaults, spotOffset, thumbnailSizes } from "./geometry.js";
import { expectSoon } from "./tab.js";

const SCREENS = { laptop: [1280, 800], phone: [360, 640] };
const MOST_OFFSET_PIXELS = 1.25;
const MOST_THUMBNAIL_PIXELS = 100;

/** Presses Hint until it has told all, and gives the placement that it names. */
async function tellHint(tab) {
  await tab.click("Hint");
  await expectStatus(tab, "Press Hint again");
  await tab.click("Hint");
  await expectStatus(tab, "Hidden single");
  await tab.click("Hint");
  const placement = /Row (\d+), column (\d+) is ([A-P])/;
  await expectSoon(() => statusOf(tab)).toMatch(placement);
  const [, row, col, symbol] = (await statusOf(tab)).match(placement);
  return { cell: (row - 1) * 16 + (col - 1), symbol };
}

/** Presses a button that prints, with no print dialog, and checks what each paper would get. */
async function expectToPrint(tab, button, pages) {
  await tab.evaluate(() => {
    window.isPrinting = false;
    window.print = () => {
      window.isPrinting = true;
    };
  });
  await tab.click(button);
  await expectSoon(() => tab.evaluate(() => window.isPrinting)).toBe(true);
  for (const format of ["A4", "Letter"])
    expect.soft(await tab.printedPages(format), `pages of ${format}`).toBe(pages);
  expect(await tab.evaluate(() => document.querySelectorAll(".paper section").length)).toBe(pages);
}

for (const engine of Object.keys(ENGINES)) {
  test.describe(engine, () => {
    test.use({ engine });

    test("a killer gets another cage, and is solved", async ({ baseURL, tab }) => {
      await tab.goto(`${baseURL}index.html#p=${KILLER}`);
      await tab.click("Edit");
      await tab.click("Cages");
      await tab.clickOn(".grid [data-cell='15']");
      await tab.type("3");
      await expectSoon(() => tab.evaluate(() => location.hash)).toContain("_3r4c4");
      await tab.click("Solve");
      await expectLine(tab, KILLER_SOLVED);
    });

    test("a puzzle typed into Open is solved", async ({ open, tab }) => {
      await open(SPARSE);
      await tab.click("Open");
      await tab.clickOn("dialog textarea");
      await tab.type(rowsOf(GENTLE).join("\n"));
      await tab.click("Open this text");
      await expectLine(tab, GENTLE);
      await tab.click("Solve");
      await expectSoon(async () => solves(GENTLE, await lineOf(tab))).toBe(true);
      await expectStatus(tab, "One solution");
    });

    test("a typed entry and its undo survive a reload", async ({ open, tab }) => {
      await open(GENTLE);
      await tab.clickOn(`.grid [data-cell="${BLANK}"]`);
      await tab.type("a");
      await expectLine(tab, withCell(GENTLE, BLANK, "A"));
      await tab.reload();
      await expectLine(tab, withCell(GENTLE, BLANK, "A"));
      await tab.click("Undo");
      await expectLine(tab, GENTLE);
    });

    test("a hint is told and applied, and Watch steps both ways", async ({ open, tab }) => {
      await open(GENTLE);
      const { cell, symbol } = await tellHint(tab);
      await tab.click("Apply");
      await expectLine(tab, withCell(GENTLE, cell, symbol));

      await tab.click("Watch");
      await expectStatus(tab, "Step 0");
      const start = await lineOf(tab);
      await tab.click("Step");
      await expectStatus(tab, "Step 1");
      expect(await lineOf(tab)).not.toBe(start);
      await tab.click("Step back");
      await expectLine(tab, start);
    });

    test("Watch labels a problem, and keeps its picture clear of its matrix", async ({
      baseURL,
      tab,
    }) => {
      await tab.resize(1024, 768);
      for (const [step, problem] of ["seven", "queens-4", "queens-8"].entries()) {
        await tab.goto(`${baseURL}index.html#watch=${problem}&step=${step}`);
        await expectStatus(tab, `Step ${step}`);
        await expectSoon(() => tab.evaluate(sceneFaults)).toEqual([]);
      }
    });

    test("a photograph and a PDF are read", async ({ open, tab }) => {
      await open(GENTLE);
      await drop(tab, PHOTOGRAPH);
      await expectLine(tab, PHOTOGRAPHED);
      await expectStatus(tab, "One solution");
      const grid = { puzzle: SPARSE, at: [50, 50, 800] };
      await drop(tab, pdfOf(await drawPicture(tab, [grid], { type: "image/jpeg" })));
      await expectLine(tab, SPARSE);
      await drop(tab, japanesePdfOf(GENTLE));
      await expectLine(tab, GENTLE);
    });

    for (const [screen, size] of Object.entries(SCREENS)) {
      test(`on a ${screen}, lines and a hint’s spots sit on their cells, and thumbnails are small`, async ({
        open,
        tab,
      }) => {
        const expectInPlace = async (what, measure, argument) =>
          expect.soft(await tab.evaluate(measure, argument), what).toBeLessThan(MOST_OFFSET_PIXELS);
        await tab.resize(...size);
        await open(GENTLE);
        const lastBlank = GENTLE.lastIndexOf(".");
        await tab.clickOn(`.grid [data-cell="${lastBlank}"]`);
        await expectInPlace("the board's lines", linesOffset, ".board");
        if (screen === "phone")
          await expectInPlace("the magnifier's lines", linesOffset, ".magnifier");
        const { cell } = await tellHint(tab);
        await expectInPlace("the hint's spot", spotOffset, cell);

        await tab.click("Apply");
        if (screen === "phone") await tab.click("Menu");
        await tab.click("My puzzles");
        await expectSoon(() => tab.evaluate(thumbnailSizes)).not.toEqual([]);
        expect(Math.max(...(await tab.evaluate(thumbnailSizes))), "thumbnails").toBeLessThan(
          MOST_THUMBNAIL_PIXELS,
        );
      });
    }

    test("an embedded board is played, with a hint", async ({ baseURL, tab }) => {
      await tab.resize(700, 620);
      await tab.goto(`${baseURL}embed.html#p=${GENTLE}&hints=1`);
      const { cell, symbol } = await tellHint(tab);
      await tab.clickOn(`.grid [data-cell="${cell}"]`);
      await tab.click(symbol);
      await expectLine(tab, GENTLE.slice(0, cell) + symbol + GENTLE.slice(cell + 1));
    });

    test("a puzzle prints on one page, and a sheet of four on three", async ({ open, tab }) => {
      // Taller than the paper, which in WebKit changes what `vh` means there.
      await tab.resize(1280, 1400);
      await open(GENTLE);
      await tab.click("Print");
      await expectToPrint(tab, "Print this page", 1);
      await tab.click("Close");
      await tab.click("New");
      await expectToPrint(tab, "Print a sheet", 3);
    });
  });
}
