import { BLANK, EMPTY, expect, GENTLE, SMALL, test, withCell } from "./board.js";

/** A key as another layout sends it. */
function sendKey(page, event) {
  return page.evaluate((init) => {
    const options = { bubbles: true, cancelable: true, ...init };
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", options));
  }, event);
}

const COMMANDS = {
  Apply: async (board) => {
    await board.tellHint();
    await board.button("Apply").click();
    await board.button("Undo").click();
    // The hint has selected its own cell.
    await board.page.keyboard.press("Control+Home");
  },
  "a dialog that was closed with its button": async (board) => {
    await board.button("Share").click();
    await board.button("Close").click();
  },
  "a dialog that was closed with Escape": async (board) => {
    await board.button("Settings").click();
    await board.page.keyboard.press("Escape");
  },
  "a mode's tab": async (board) => {
    await board.button("Edit").click();
    await board.button("Play").click();
  },
  "the list of alphabets": async (board) => {
    await board.page.getByLabel("Alphabet", { exact: true }).focus();
    await board.chooseAlphabet("0-F");
    await board.chooseAlphabet("A-P");
  },
  "an aid": (board) => board.aid("Check my entries"),
};

for (const [name, command] of Object.entries(COMMANDS)) {
  test(`after ${name}, keys work on the board`, async ({ board, page }) => {
    await board.openChecked(GENTLE);
    await board.cells.nth(BLANK).click();
    await command(board);
    await page.keyboard.type("a");
    await board.expectLine(withCell(GENTLE, BLANK, "A"));
    await page.keyboard.press("ArrowDown");
    await expect(board.cells.nth(BLANK + 16)).toBeFocused();
  });
}

test("a Cyrillic layout types and undoes by its physical keys", async ({ board, page }) => {
  await board.open(SMALL);
  await board.cells.nth(0).click();
  await sendKey(page, { key: "ф", code: "KeyA" });
  await board.expectLine(withCell(SMALL, 0, "A"));
  await sendKey(page, { key: "я", code: "KeyZ", ctrlKey: true });
  await board.expectLine(SMALL);
});

test("AZERTY's digit row types its digits with no Shift, even the one that is -", async ({
  board,
  page,
}) => {
  await board.open(`${EMPTY}&alphabet=0-F`);
  await board.cells.nth(0).click();
  for (const [key, digit] of Object.entries({ "&": 1, é: 2, "-": 6, à: 0 }))
    await sendKey(page, { key, code: `Digit${digit}` });
  // Its A is where QWERTY has Q.
  await sendKey(page, { key: "a", code: "KeyQ" });
  await board.expectLine("1260A".padEnd(256, "."));
});

test("Alt makes a mark and Alt+Shift a corner mark, by key or by click, but Shift writes", async ({
  board,
  page,
}) => {
  await board.open(SMALL);
  await board.cells.nth(0).click();
  await page.keyboard.press("Alt+a");
  await page.keyboard.press("Alt+Shift+A");
  await board.button("B").click({ modifiers: ["Alt"] });
  await board.button("C").click({ modifiers: ["Alt", "Shift"] });
  await expect(board.button("A")).toHaveAccessibleDescription(/^Marked · Marked in the corner · /);
  await expect(board.button("B")).toHaveAccessibleDescription(/^Marked · \d left/);
  await expect(board.button("C")).toHaveAccessibleDescription(/^Marked in the corner · /);
  await board.expectLine(SMALL);
  await page.keyboard.press("Shift+A");
  await board.expectLine(withCell(SMALL, 0, "A"));
  await expect(board.button("B")).toHaveAccessibleDescription(/^\d left/);
});
