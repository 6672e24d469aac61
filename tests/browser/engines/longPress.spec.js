// A long press on the keypad, with a mouse in each engine. `../longPress.spec.js` has fingers.

import { expect } from "@playwright/test";
import { SMALL, withCell } from "../board.js";
import { ENGINES, expectLine, lineOf, test } from "./fixture.js";
import { expectSoon } from "./tab.js";

const textOfFirstCell = (tab) =>
  tab.evaluate(() => document.querySelector("[role=gridcell]").textContent.replace(/\s/g, ""));

for (const engine of Object.keys(ENGINES)) {
  test.describe(engine, () => {
    test.use({ engine });

    test("a held key makes a mark, and in Edit one clue", async ({ open, tab }) => {
      await tab.resize(390, 664);
      await open(SMALL);
      await tab.clickOn("[role=gridcell]");
      await tab.hold("A", () => expectSoon(() => textOfFirstCell(tab)).toBe("A"));
      await tab.hold("B", () => expectSoon(() => textOfFirstCell(tab)).toBe("AB"));
      expect(await lineOf(tab)).toBe(SMALL);
      await tab.click("B");
      await expectLine(tab, withCell(SMALL, 0, "B"));
      await tab.click("Delete");

      await tab.click("Edit");
      const typed = withCell(SMALL, 0, "A");
      await tab.hold("A", () => expectLine(tab, typed));
      await tab.click("B");
      await expectLine(tab, withCell(typed, 1, "B"));
    });
  });
}
