import { BLANK, expect, GENTLE, PHONE, SMALL, SMALL_SOLVED, test, withCell } from "./board.js";

test("marks are toggled by key, in every cell that was dragged over", async ({ board, page }) => {
  await board.open(SMALL);
  await board.cells.nth(0).dragTo(board.cells.nth(1));
  await page.keyboard.type("/aBd");
  await board.enter(1, "d");
  await board.expectMarks(0, "ABD");
  await expect(board.cells.nth(1)).toHaveAccessibleName("r1c2, blank, marks A B");
  await page.keyboard.type("/b");
  await board.expectLine(withCell(SMALL, 1, "B"));
});

test("Shift with arrows, and Ctrl with a click, select several cells", async ({ board, page }) => {
  await board.open(SMALL);
  await board.cells.nth(0).click();
  for (const key of ["Shift+ArrowDown", "Shift+End"]) await page.keyboard.press(key);
  for (const cell of [5, 15]) await board.cells.nth(cell).click({ modifiers: ["ControlOrMeta"] });
  expect(await board.where('[aria-selected="true"]')).toEqual([0, 4, 6, 7, 15]);
  await page.keyboard.press("Escape");
  await expect.poll(() => board.where('[aria-selected="true"]')).toEqual([15]);
});

test("shifted digits and the number pad are ordinary typing", async ({ board, page }) => {
  await board.open(`${"..3434122143432."}&alphabet=1-4`);
  // As an AZERTY keyboard sends a 1, and as the number pad sends a 2.
  await board.cells.nth(0).click();
  await board.cells.nth(0).dispatchEvent("keydown", { key: "1", code: "Digit1", shiftKey: true });
  await board.cells.nth(1).click();
  await page.keyboard.press("NumpadDivide");
  await board.cells.nth(1).dispatchEvent("keydown", { key: "2", code: "Numpad2" });
  await board.expectLine("1.3434122143432.");
  await board.expectMarks(1, "2");
});

test("two-digit marks are typed as they are written", async ({ board }) => {
  await board.open(`${GENTLE}`);
  await board.chooseAlphabet("1-16");
  await board.enter(BLANK, "/12 1 3");
  await board.expectMarks(BLANK, ["1", "3", "12"]);
});

test("a wrong entry costs no marks, and tidying can be turned off", async ({ board, page }) => {
  await board.open(SMALL);
  await board.aid("Fill all candidates");
  await board.enter(1, "a");
  await board.expectMarks(0, "B");
  await page.keyboard.press("Delete");
  await board.expectMarks(0, "AB");
  await board.expectMarks(1, "B");
  await board.setting("Clear pencil marks", false);
  await board.enter(1, "b");
  await board.expectLine(withCell(SMALL, 1, "B"));
  await board.expectMarks(0, "AB");
});

test("a symbol's places are shown, and the keypad counts what is left", async ({ board, page }) => {
  await board.open(SMALL);
  await board.enter(7, "*");
  await expect.poll(() => board.where('[data-highlight="place"]')).toEqual([0, 1, 8, 14]);
  await expect(board.button("B")).toHaveAccessibleDescription("3 left");
  await board.enter(8, "b");
  await expect.poll(() => board.where('[data-highlight="place"]')).toEqual([1, 14]);
  await expect(board.button("B")).toHaveAccessibleDescription("2 left");
  await page.keyboard.type("*");
  await expect.poll(() => board.where('[data-highlight="place"]')).toEqual([]);
});

test("a mistake that clashes with nothing is found, and one move goes back before it", async ({
  board,
}) => {
  await board.openChecked(SMALL);
  await board.enter(15, "a");
  await board.enter(0, "b");
  await board.enter(14, "b");
  expect(await board.where("[data-flag]")).toEqual([]);
  await board.aid("Check my entries");
  await expect(board.status).toContainText("Look again at row 1, column 1");
  await board.button("Go back to before my first mistake").click();
  await board.expectLine(withCell(SMALL, 15, "A"));
  await board.button("Undo").click();
  await board.expectLine("B.CDCDAB.ADCDCBA");
});

test("entries can be checked as they are made, in later visits too", async ({ board, page }) => {
  await board.open(SMALL);
  await board.setting("Check my entries as I go", true);
  await page.reload();
  await board.enter(0, "b");
  await expect(board.cells.nth(0)).toHaveAttribute("data-flag", "wrong");
});

test("one cell is revealed, and a prize code read, without the rest", async ({ board, page }) => {
  await board.openChecked(SMALL);
  await board.cells.nth(14).dragTo(board.cells.nth(15));
  await board.aid("Add prize cells");
  await board.button("Show the code").click();
  await expect(page.getByText("The code:")).toHaveText("The code: B A");
  await board.cells.nth(8).click();
  await board.aid("Reveal this cell");
  await board.expectLine(withCell(SMALL, 8, "B"));
});

test("the timer runs only while the page is seen, and stops at the finish", async ({
  board,
  page,
}) => {
  const timer = page.getByRole("timer");
  const hide = (value) =>
    page.evaluate(
      (value) => Object.defineProperty(document, "hidden", { value, configurable: true }),
      value,
    );
  await page.clock.install({ time: 0 });
  await board.open(SMALL);
  await page.clock.pauseAt(600_000);
  await board.enter(0, "a");
  await page.clock.runFor(65_000);
  await hide(true);
  await page.clock.runFor(65_000);
  await expect(timer).toHaveText("1:05");
  await hide(false);
  for (const cell of [1, 8, 14, 15]) await board.enter(cell, SMALL_SOLVED[cell]);
  await page.clock.runFor(65_000);
  await expect(board.status).toHaveText("You solved it Every cell is right, after 1:05.");
  await board.setting("Show the timer", false);
  await expect(timer).toBeHidden();
});

test("Start again takes the time away too", async ({ board, page }) => {
  await page.clock.install({ time: 0 });
  await board.openChecked(SMALL);
  await page.clock.pauseAt(600_000);
  await board.enter(0, "a");
  await page.clock.runFor(65_000);
  await board.aid("Start again");
  await board.expectLine(SMALL);
  await expect(page.getByRole("timer")).toHaveText("0:00");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger plays through the magnified box and the keypad", async ({ board, page }) => {
    await board.openChecked(GENTLE);
    const cell = GENTLE.lastIndexOf(".");
    const magnified = page.locator(`.magnifier [data-cell="${cell}"]`);
    // A finger lands a row too high, and the magnified box puts that right.
    await board.cells.nth(cell - 16).tap();
    await magnified.tap();
    for (const name of ["Marks", "C", "P"]) await board.button(name).tap();
    await expect(magnified).toHaveText("C P");
    for (const name of ["Marks", "C"]) await board.button(name).tap();
    await board.expectLine(withCell(GENTLE, cell, "C"));
    for (const target of [magnified, board.button("C"), board.button("Marks")]) {
      const { width, height } = await target.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(38);
      await expect(target).toBeInViewport({ ratio: 1 });
    }
    // Only these could bring up the system's keyboard.
    await expect(page.locator("input[type=text], textarea, [contenteditable]")).toHaveCount(0);
  });

  test("a finger drags over several cells", async ({ board, page }) => {
    await board.open();
    const device = await page.context().newCDPSession(page);
    for (const [index, cell] of [17, 34, 51].entries()) {
      const { x, y, width } = await board.cells.nth(cell).boundingBox();
      const touchPoints = [{ x: x + width / 2, y: y + width / 2 }];
      await device.send("Input.dispatchTouchEvent", {
        type: index ? "touchMove" : "touchStart",
        touchPoints,
      });
    }
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(() => board.where('[aria-selected="true"]')).toEqual([17, 34, 51]);
  });
});
