import { EMPTY, expect, GENTLE, rowsOf, test, withCell } from "./board.js";

test("a whole puzzle goes in without the mouse", async ({ board, page }) => {
  await board.open();
  await board.button("Clear").press("Enter");
  for (const [index, row] of rowsOf(GENTLE).entries()) {
    const short = row.replace(/\.+$/, "");
    await page.keyboard.type(index % 2 ? row.toLowerCase().replaceAll(".", " ") : short);
    await page.keyboard.press("Enter");
  }
  await board.expectLine(GENTLE);
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(board.status).toContainText("One solution");
});

test("arrows move, and Delete and Backspace erase", async ({ board, page }) => {
  await board.open(EMPTY);
  await board.cells.nth(0).click();
  for (const key of ["ArrowUp", "ArrowDown", "ArrowRight", "a", "b", "c", "q", "Backspace"]) {
    await page.keyboard.press(key);
  }
  await board.expectLine(withCell(withCell(EMPTY, 17, "A"), 18, "B"));
  await board.cells.nth(17).click();
  await page.keyboard.press("Delete");
  await board.expectLine(withCell(EMPTY, 18, "B"));
  expect(await board.where('[tabindex="0"]')).toEqual([17]);
});

test("typing can stay in its cell", async ({ board, page }) => {
  await board.open(EMPTY);
  await page.getByLabel("Move on").uncheck();
  await board.cells.nth(5).click();
  await page.keyboard.type("ab");
  await board.expectLine(withCell(EMPTY, 5, "B"));
});

test("two-digit values are typed as they are written", async ({ board, page }) => {
  await board.open(`${EMPTY}&alphabet=1-16`);
  await board.cells.nth(0).click();
  await page.keyboard.type("12 5 1 . 10.17  16");
  const values = () =>
    board.cells.evaluateAll((cells) =>
      cells
        .slice(0, 10)
        .map((cell) => cell.dataset.value)
        .join(),
    );
  await expect.poll(values).toBe("12,5,1,,10,,1,7,,16");
  await board.button("Undo").click();
  await expect.poll(values).toBe("12,5,1,,10,,1,7,,");
});

test("0 is a value in 0-F", async ({ board, page }) => {
  await board.open(`${EMPTY}&alphabet=0-F`);
  await board.cells.nth(0).click();
  await page.keyboard.type("0fg9");
  await board.expectLine("0F9".padEnd(256, "."));
});

test("the keypad types, skips and deletes", async ({ board }) => {
  await board.open(EMPTY);
  await board.cells.nth(0).click();
  for (const key of ["P", "Skip", "C", "D", "Delete"]) await board.button(key).click();
  await board.expectLine(`P.C${EMPTY.slice(3)}`);
});

test("clashes are marked as they are typed", async ({ board, page }) => {
  await board.open(EMPTY);
  await board.cells.nth(0).click();
  await page.keyboard.type("ab a");
  await expect(board.status).toContainText("r1c1 and r1c4");
  expect(await board.where("[aria-invalid]")).toEqual([0, 3]);
  await page.keyboard.press("Backspace");
  await expect.poll(() => board.where("[aria-invalid]")).toEqual([]);
});

test("the selected cell's houses and symbol are highlighted", async ({ board }) => {
  await board.open("A.....A.........");
  await board.cells.nth(0).click();
  await expect.poll(() => board.where('[data-highlight="seen"]')).toEqual([1, 2, 3, 4, 5, 8, 12]);
  expect(await board.where('[data-highlight="twin"]')).toEqual([6]);
});

test("Clear can be undone and redone", async ({ board, page }) => {
  await board.open();
  await expect(board.button("Undo")).toBeDisabled();
  await board.button("Clear").click();
  await board.expectLine(EMPTY);
  await page.keyboard.press("ControlOrMeta+z");
  await board.expectLine(GENTLE);
  await board.button("Redo").click();
  await board.expectLine(EMPTY);
});

for (const [width, height] of [
  [1366, 768],
  [360, 640],
  [640, 360],
  [683, 384],
  [768, 1024],
  [1024, 768],
  [1920, 1080],
]) {
  test(`the board and keypad fit at ${width}×${height}`, async ({ board, page }) => {
    await page.setViewportSize({ width, height });
    await board.open();
    await expect(board.grid).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole("group", { name: "Keypad" })).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}
