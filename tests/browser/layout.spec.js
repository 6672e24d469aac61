// Every screen on a small phone, in each language and in one whose words are longer. The main ones
// with large text too.

import { readdirSync } from "node:fs";
import { expect, KILLER_WORDS, PHONE, test } from "./board.js";
import { PADDING, PSEUDO } from "./languages.js";
import { layoutFaults, textsOnPage } from "./layout.js";
import { SCREENS } from "./screens.js";

const LANGUAGES = readdirSync("locales");
/** Two small letters in a row, which symbols, cells' names and the tests' own texts never have. */
const WORD = /\p{L}*\p{Ll}{2}\p{L}*/gu;
/** Proper names, the browser's months and days, and the items of a problem's own text, such as `row1`. */
const UNTRANSLATED =
  /Hexadoku|Deutsch|English|\b(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*\b|\b[a-z]+\d/g;

const MAIN_SCREENS = [
  "a game",
  "an empty grid",
  "a hint",
  "the aids",
  "the menu",
  "a question",
  "Rules",
  "the dialog settings",
];
const DESKTOP = { width: 1440, height: 900 };
/** A browser's font size changes the rem. Android's text scaling enlarges the letters alone. */
const LARGE_TEXT = [1.5, 2].flatMap((scale) => [
  { viewport: PHONE.viewport, rem: scale, letters: 1 },
  { viewport: PHONE.viewport, rem: 1, letters: scale },
  { viewport: DESKTOP, rem: scale, letters: 1 },
]);

test.use(PHONE);

for (const language of [...LANGUAGES, PSEUDO]) {
  test.describe(language, () => {
    test.use({ language });

    for (const [name, show] of Object.entries(SCREENS)) {
      test(`${name} fits a phone`, async ({ board, page }) => {
        await show(board);
        await page.evaluate(() => document.fonts.ready);
        expect.soft(await page.evaluate(layoutFaults)).toEqual([]);
        // The status scrolls, but in a real language a player should not have to.
        const hidden = await page
          .locator(".status")
          .evaluate((status) => status.scrollHeight - status.clientHeight);
        if (language !== PSEUDO)
          return expect(hidden, await board.status.textContent()).toBeLessThan(4);
        const strays = (await page.evaluate(textsOnPage)).filter((text) =>
          text
            .replace(KILLER_WORDS, "")
            .replace(UNTRANSLATED, "")
            .match(WORD)
            ?.some((word) => !word.endsWith(PADDING)),
        );
        expect([...new Set(strays)]).toEqual([]);
      });
    }
  });
}

for (const language of LANGUAGES) {
  test.describe(`${language} with large text`, () => {
    test.use({ language });

    for (const name of MAIN_SCREENS) {
      test(`${name} keeps its labels whole`, async ({ board, page }) => {
        await SCREENS[name](board);
        const browser = await page.context().newCDPSession(page);
        for (const size of LARGE_TEXT) {
          await page.setViewportSize(size.viewport);
          await browser.send("Page.setFontSizes", { fontSizes: { standard: 16 * size.rem } });
          await page.evaluate(async (scale) => {
            document.documentElement.style.textSizeAdjust = `${100 * scale}%`;
            await document.fonts.ready;
            // The page hears of the new size in one frame, and is drawn for it in the next.
            for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
          }, size.letters);
          // A closed list cannot wrap. It ends in an ellipsis, and shows its words whole once open.
          const faults = (await page.evaluate(layoutFaults)).filter(
            (fault) => size.letters < 2 || !fault.startsWith("is cut off in its list"),
          );
          expect.soft(faults, JSON.stringify(size)).toEqual([]);
        }
      });
    }
  });
}
