import { expect, GENTLE, rowsOf, SPARSE, test, withCell } from "./board.js";

test("a paste opens its puzzle, and Undo brings the last one back", async ({ board }) => {
  await board.open();
  await board.paste(rowsOf(SPARSE.replaceAll(".", "-")).join("\r\n"));
  await board.expectLine(SPARSE);
  await board.button("Undo").click();
  await board.expectLine(GENTLE);
});

test("a refused paste names its line and leaves the board", async ({ board }) => {
  await board.open();
  await board.paste(rowsOf(SPARSE).with(6, ".".repeat(15)).join("\n"));
  await expect(board.status).toContainText("line 7 has 15 cells, not 16");
  await board.expectLine(GENTLE);
});

test("a link opens its puzzle, on arrival and later", async ({ board }) => {
  await board.open(`${SPARSE}&from=elsewhere`);
  await board.expectLine(SPARSE);
  await expect(board.button("Undo")).toBeDisabled();
  await board.open(GENTLE);
  await board.expectLine(GENTLE);
});

test("a damaged link gets a message", async ({ board }) => {
  await board.open(SPARSE.slice(1));
  await expect(board.status).toContainText("255 cells");
  await board.expectLine(GENTLE);
});

test("the address follows the clues, so a reload keeps them", async ({ board, page }) => {
  const edited = withCell(GENTLE, GENTLE.search(/[A-P]/), ".");
  await board.open();
  await board.cells.nth(GENTLE.search(/[A-P]/)).click();
  await page.keyboard.press("Delete");
  await expect.poll(() => page.url()).toContain(`#p=${edited}`);
  await page.reload();
  await board.expectLine(edited);
  await board.button("Copy link").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
});

test("an example can be picked", async ({ board, page }) => {
  await board.open();
  await board.button("Open").click();
  await page.getByRole("button", { name: "Sparse" }).click();
  await board.expectLine(SPARSE);
  await expect(board.button("Open")).toBeFocused();
});
