import { corpusFile, EMPTY, expect, GENTLE, TWOFOLD, test, WORKER, withCell } from "./board.js";

test("a mistyped clue is found unasked, and mended with one click", async ({ board, page }) => {
  const clue = GENTLE.lastIndexOf("C");
  const mistyped = withCell(GENTLE, clue, "D");
  await board.open();
  await board.paste(mistyped);
  await expect(board.status).toContainText("No solution");
  await expect(board.cells.nth(clue)).toHaveAttribute("data-proposal", "C");
  await page.getByRole("button", { name: "is D; C would fit" }).click();
  await board.expectLine(GENTLE);
  await expect(board.status).toContainText("One solution");
  await board.button("Undo").click();
  await board.expectLine(mistyped);
});

test("a clue in the wrong cell is moved back", async ({ board, page }) => {
  const clue = GENTLE.search(/[A-P]\./);
  await board.open(withCell(withCell(GENTLE, clue, "."), clue + 1, GENTLE[clue]));
  await page
    .getByRole("button", { name: `column ${clue + 2} would fit in row 1, column ${clue + 1}` })
    .click();
  await board.expectLine(GENTLE);
});

test("with several solutions, the open cells are flagged and counted", async ({ board }) => {
  await board.open(TWOFOLD);
  await expect(board.status).toContainText("A clue is probably missing");
  await expect.poll(() => board.where('[data-flag="open"]')).toEqual([0, 1, 8, 9]);
  await board.button("Count solutions").click();
  await expect(board.status).toContainText("Exactly 2 solutions");
});

test("a long count runs on view and can be stopped", async ({ board, page }) => {
  await board.open(withCell(EMPTY, 0, "P"));
  await page.getByLabel("Count up to").selectOption("1000000000");
  await board.button("Count solutions").click();
  await expect(page.getByTestId("meter")).toContainText("solutions so far");
  await page.keyboard.press("Escape");
  await expect(board.status).toContainText(/At least [\d,]+ solutions/);
});

test("where several repairs fit, the status blames no clue, and Apply names its own", async ({
  board,
  page,
}) => {
  const [puzzle] = corpusFile("sets/typos.tsv").split("\n")[1].split("\t");
  await board.open(puzzle);
  const repairs = page.getByRole("list", { name: "Repairs" }).getByRole("button");
  await expect(repairs.nth(1)).toBeVisible();
  await expect(board.status).not.toContainText("column 7");
  await expect(board.status).toContainText(/\d different repairs fit/);
  await repairs.filter({ hasText: "Row 16, column 3" }).click();
  await expect(board.status).toContainText("Row 16, column 3 was changed from A to B");
});

test("the count goes by the clues, and says so where there are entries", async ({ board }) => {
  await board.open(TWOFOLD);
  await board.enter(0, "a");
  await board.button("Count solutions").click();
  await expect(board.status).toContainText("Exactly 2 solutions");
  await expect(board.status).toContainText("not your entries");
});

test("Escape before the automatic check has answered does not cost the verdict", async ({
  board,
  page,
}) => {
  const release = await board.holdBack(WORKER);
  await board.open(GENTLE);
  await page.keyboard.press("Escape");
  release();
  await expect(board.status).toContainText("One solution");
});
