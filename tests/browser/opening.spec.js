import { damaged, expect, GENTLE, rowsOf, SPARSE, solves, test, withCell } from "./board.js";

test("a paste opens its puzzle, and a button leads back to the last", async ({ board }) => {
  await board.open(GENTLE);
  await board.paste(rowsOf(SPARSE.replaceAll(".", "-")).join("\r\n"));
  await board.expectLine(SPARSE);
  await expect(board.button("Undo")).toBeDisabled();
  await board.button("Back to “Gentle”").click();
  await board.expectLine(GENTLE);
});

test("a refused paste leaves the board, and can be mended in place", async ({ board, page }) => {
  await board.open();
  await board.paste(damaged(SPARSE));
  await expect(board.status).toContainText("Line 7 has 15 cells, not 16");
  await board.expectLine(GENTLE);
  // The caret waits at the start of the highlighted line.
  await page.getByRole("textbox", { name: "fault on line 7" }).focus();
  await page.keyboard.type(rowsOf(SPARSE)[6][0]);
  await board.button("Read again").click();
  await board.expectLine(SPARSE);
});

test("Solve on a mended text solves that text, not the puzzle behind it", async ({
  board,
  page,
}) => {
  await board.open();
  await board.paste(damaged(SPARSE));
  await page.getByRole("textbox", { name: "fault on line 7" }).focus();
  await page.keyboard.type(rowsOf(SPARSE)[6][0]);
  await board.solve(SPARSE);
});

test("a mended text outlasts Escape and a reload, and is discarded only after a yes", async ({
  board,
  page,
}) => {
  const field = page.getByRole("textbox");
  await board.open();
  await board.paste(damaged(SPARSE));
  await field.focus();
  await page.keyboard.type("xy");
  const mended = await field.inputValue();
  await page.keyboard.press("Escape");
  await page.reload();
  await expect(field).toHaveValue(mended);
  await board.button("Watch").click();
  await board.button("Keep editing").click();
  await expect(field).toHaveValue(mended);
  await board.button("Play").click();
  await board.button("Discard it").click();
  await expect(field).toBeHidden();
});

test("text typed in Open outlasts a cancelled file picker, Escape and a reload", async ({
  board,
  page,
}) => {
  const field = page.getByLabel("paste its text");
  await board.open();
  await board.button("Open").click();
  await field.pressSequentially("AB.D");
  await page.locator("dialog input[type=file]").dispatchEvent("cancel");
  await expect(field).toHaveValue("AB.D");
  for (const leave of [() => page.keyboard.press("Escape"), () => page.reload()]) {
    await leave();
    await expect(field).toBeHidden();
    await board.button("Open").click();
    await expect(field).toHaveValue("AB.D");
  }
});

test("a spreadsheet's cells paste as numbers", async ({ board, page }) => {
  const numbers = rowsOf(SPARSE).map((row) =>
    [...row].map((label) => (label === "." ? "" : label.charCodeAt() - 64)),
  );
  await board.open();
  await board.paste(`${numbers.map((row) => row.join("\t")).join("\r\n")}\r\n`);
  await board.expectLine(
    numbers
      .flat()
      .map((number) => number || ".")
      .join(""),
  );
  await expect(page.getByText("Read as 16×16 in 1-16, with empty places for blanks")).toBeVisible();
  await board.chooseAlphabet("A-P");
  await board.expectLine(SPARSE);
});

test("an assumed alphabet is owned up to, and can be overridden", async ({ board, page }) => {
  await board.open("1".padEnd(256, "."));
  await expect(
    page.getByText("in 0-F, with “.” for a blank. Other alphabets fit too"),
  ).toBeVisible();
  await board.button("Change").click();
  await page.getByLabel("Read in the alphabet").selectOption("1-G");
  await board.button("Read again").click();
  await board.chooseAlphabet("A-P");
  await board.expectLine("A".padEnd(256, "."));
});

test("markup in a refused paste stays text", async ({ board, page }) => {
  await board.open();
  await board.paste("<img src=x onerror=alert(1)></textarea>");
  await expect(page.getByRole("textbox")).toHaveValue("<img src=x onerror=alert(1)></textarea>");
  await expect(page.locator("img")).toHaveCount(0);
});

test("what is shared reads back, as a link or as text", async ({ board, page }) => {
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await board.open(SPARSE);
  await expect(board.status).toContainText("One solution");
  await board.chooseAlphabet("1-16");
  const shown = await board.line();
  await board.button("Share").click();
  await board.button("Copy link").click();
  const link = await clipboard();
  await board.button("Text").click();
  await page.getByLabel("Grid", { exact: true }).selectOption("Solution");
  await page.getByLabel("Layout").selectOption("csv");
  await page.getByLabel("Written in").selectOption("A-P");
  const csv = await board.download("Download");
  expect(solves(SPARSE, csv.replace(/[,\n]/g, ""))).toBe(true);
  await page.goto("about:blank");
  await page.goto(link);
  await board.expectLine(shown);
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
  await board.button("Edit").click();
  await board.cells.nth(GENTLE.search(/[A-P]/)).click();
  await page.keyboard.press("Delete");
  await expect.poll(() => page.url()).toContain(`#p=${edited}`);
  await page.reload();
  await board.expectLine(edited);
  await expect(board.button("Edit")).toHaveAttribute("aria-pressed", "true");
});

test("an example can be picked by keyboard, and the focus comes back", async ({ board, page }) => {
  await board.open(GENTLE);
  await board.button("Open").press("Enter");
  await page.getByRole("button", { name: "Sparse" }).press("Enter");
  await board.expectLine(SPARSE);
  await expect(board.button("Open")).toBeFocused();
});
