import { EMPTY, expect, GENTLE, rowsOf, test, withCell } from "./board.js";

test("a whole puzzle goes in without the mouse", async ({ board, page }) => {
  await board.open();
  await board.button("Open").last().press("Enter");
  await board.button("Type one in").press("Enter");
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
  for (const key of ["ArrowUp", "ArrowDown", "ArrowRight", "a", "b", "c", "Backspace"]) {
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
  await page.keyboard.type("0f9");
  await board.expectLine("0F9".padEnd(256, "."));
});

test("the keypad types, skips and deletes", async ({ board }) => {
  await board.open(EMPTY);
  await board.cells.nth(0).click();
  for (const key of ["P", "Skip", "C", "D", "Delete"]) await board.button(key).click();
  await board.expectLine(`P.C${EMPTY.slice(3)}`);
});

test("clashes are flagged as they are typed", async ({ board, page }) => {
  await board.open(EMPTY);
  await board.cells.nth(0).click();
  await page.keyboard.type("ab a");
  await expect(board.status).toContainText("Row 1, column 1 and row 1, column 4");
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

test("a key outside the alphabet holds its cell, until the alphabet that has it is chosen", async ({
  board,
  page,
}) => {
  const typed = "E......A..56".padEnd(256, ".");
  await board.open(`${EMPTY}&alphabet=A-P`);
  await board.enter(0, "E......A..56");
  await board.expectLine(typed);
  await expect(board.status).toContainText("5 and 6 are not in A-P");
  await board.button("Use 0-F").click();
  await board.expectLine(typed);
  expect(await board.where('[data-kind="clue"]')).toEqual([0, 7, 10, 11]);
  await page.keyboard.type("7");
  await board.expectLine(withCell(typed, 12, "7"));
});

test("the chosen alphabet is remembered across sizes and visits", async ({ board, page }) => {
  const openEmpty = async (size) => {
    await board.button("New").click();
    await page.getByLabel("Size").selectOption(size);
    await page.getByRole("button", { name: "An empty grid" }).click();
  };
  await board.open();
  await board.chooseAlphabet("0-F");
  await openEmpty("9×9");
  await page.reload();
  await openEmpty("16×16");
  await expect(page.getByLabel("Alphabet", { exact: true })).toHaveValue("0-F");
});

test("a 1 and a 2 that are seconds apart are two symbols", async ({ board, page }) => {
  await page.clock.install();
  await board.open(`${EMPTY}&alphabet=1-16`);
  await board.enter(0, "1");
  await page.clock.runFor(3000);
  await page.keyboard.type("2");
  await expect(board.cells.nth(0)).toHaveAttribute("data-value", "1");
  await expect(board.cells.nth(1)).toHaveAttribute("data-value", "2");
});

test("the keypad's Delete erases nothing while no cell is selected", async ({ board }) => {
  await board.open("A..D..A..A..D..A");
  await board.button("Edit").click();
  await board.button("Delete").click();
  await board.expectLine("A..D..A..A..D..A");
  await expect(board.status).toContainText("Select a cell first");
});
