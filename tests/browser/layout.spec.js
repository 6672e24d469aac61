// Every screen on a small phone, in each language and in one whose words are longer.

import { readdirSync } from "node:fs";
import { expect, KILLER_WORDS, PHONE, test } from "./board.js";
import { PADDING, PSEUDO } from "./languages.js";
import { layoutFaults, textsOnPage } from "./layout.js";
import { SCREENS } from "./screens.js";

const LANGUAGES = readdirSync("locales");
/** Two small letters in a row, which symbols, cells' names and the tests' own texts never have. */
const WORD = /\p{L}*\p{Ll}{2}\p{L}*/gu;
/** Proper names, the browser's months, and the items of a problem's own text, such as `row1`. */
const UNTRANSLATED =
  /Hexadoku|Deutsch|English|\b(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b|\b[a-z]+\d/g;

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
