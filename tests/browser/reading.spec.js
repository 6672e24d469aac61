import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { BLANK, expect, GENTLE, SMALL, SPARSE, STUBBORN, test, WORKER, withCell } from "./board.js";

test("what was passed over is counted, and shown as text on request", async ({ board, page }) => {
  await board.open();
  await board.paste(`<b>March</b>\n# a note\n\n${SPARSE}\nsingle-in-a-row ==> r1c2 = 3`);
  await board.expectLine(SPARSE);
  await expect(page.getByText("3 lines were skipped.")).toBeVisible();
  await board.button("Show").click();
  await expect(page.getByRole("dialog").getByRole("row")).toHaveText([
    "LineTextRead as",
    "1<b>March</b>Other text",
    "2# a noteA comment",
    "5single-in-a-row ==> r1c2 = 3Other text",
  ]);
});

test("a damaged file is refused, and its readable puzzles keep their places", async ({
  board,
  page,
}) => {
  await board.open();
  await board.paste([STUBBORN.slice(1), SPARSE, GENTLE].join("\n"));
  await expect(board.status).toContainText("Line 1 has 255 cells");
  await board.button("Open the 2 readable puzzles").click();
  await board.expectLine(SPARSE);
  await page.getByRole("button", { name: "Puzzle 1 Line 1 Unreadable" }).click();
  await expect(board.status).toContainText("Puzzle 1 could not be read Line 1 has 255 cells");
  await board.button("Solve all").click();
  const answers = (await board.download("Download answers")).split("\n\n");
  expect(answers.map((answer) => answer.trim().split("\n").length)).toEqual([1, 16, 16]);
  expect(answers[0]).toBe("unreadable");
});

test("the page's own link is pasted with its alphabet, rules and progress", async ({
  board,
  page,
}) => {
  await board.open(`${SMALL}&rules=diagonal`);
  await board.chooseAlphabet("1-4");
  await board.enter(0, "1");
  await board.enter(1, "/24");
  await board.button("Share").click();
  await page.getByLabel("Link to").selectOption({ index: 1 });
  const link = await page.getByLabel("The link").inputValue();
  await page.goto("about:blank");
  await board.open(GENTLE);
  await board.paste(`Look: ${link}`);
  await board.expectLine("1.343412.14343..");
  await board.expectMarks(1, "24");
  await expect(page.locator(".board .through")).toBeAttached();
});

test("a position is shared as a pencil-mark grid, which opens with its marks", async ({
  board,
  page,
}) => {
  await board.openChecked(GENTLE);
  await board.cells.nth(BLANK).click();
  await board.aid("Reveal this cell");
  await board.aid("Fill all candidates");
  const sets = async () =>
    (await board.cells.allTextContents()).map((text) => text.replaceAll(" ", ""));
  const before = await sets();
  await board.button("Share").click();
  await board.button("Text").click();
  await page.getByLabel("Grid", { exact: true }).selectOption("Pencil marks");
  const text = await page.getByLabel("The text").inputValue();
  expect(text.match(/[A-P]+/g)).toEqual(before);
  await page.keyboard.press("Escape");
  await board.paste(text);
  await expect(page.getByText("Read as a 16×16 position")).toBeVisible();
  expect(await sets()).toEqual(before);
});

test("a position's entries arrive, and its verdict goes by the clues", async ({ board }) => {
  await board.open();
  await board.paste(":0000:3:+1...3412........:333 334::");
  await board.expectLine("1...3412........");
  expect(await board.where('[data-kind="entry"]')).toEqual([0]);
  await board.expectMarks(10, "24");
  await expect(board.status).toContainText("Several solutions Only the clues were checked");
});

for (const name of ["sheet.xlsx", "sheet.ods"]) {
  test(`${name} opens, and only then is its reader fetched`, async ({ board, context }) => {
    const asked = [];
    context.on("request", (request) => asked.push(request.url()));
    await board.openChecked(SMALL);
    expect(asked.filter((url) => url.includes("workbook"))).toEqual([]);
    await board.chooseFile(readFileSync(`tests/fixtures/${name}`));
    await expect(board.cells).toHaveCount(256);
    await board.chooseAlphabet("A-P");
    await board.expectLine(GENTLE);
  });
}

test("a file that is not text is named, and fills no text box", async ({ board, page }) => {
  await board.open(SMALL);
  await board.enter(0, "a");
  for (const [bytes, cause] of [
    [gzipSync(GENTLE), "an archive (GZ)"],
    [readFileSync("tests/fixtures/sheet.xlsx").subarray(0, 900), "damaged or cut short"],
  ]) {
    await board.chooseFile(bytes);
    await expect(board.status).toContainText(cause);
    await expect(page.getByRole("textbox")).toBeHidden();
    await board.expectLine(withCell(SMALL, 0, "A"));
  }
});

test("a long file is read in a worker, and Stop leaves the game as it was", async ({
  board,
  context,
  page,
}) => {
  const file = Buffer.from(`${SPARSE}\n`.repeat(20_000));
  await board.openChecked(SMALL);
  await context.route(/worker-[^/]*\.js$/, () => {});
  await board.chooseFile(file);
  await expect(board.status).toContainText("Reading…");
  await board.button("Stop").click();
  await expect(board.status).toContainText("One solution");
  await board.expectLine(SMALL);

  await context.unrouteAll({ behavior: "ignoreErrors" });
  await board.chooseFile(file);
  await expect(page.getByRole("heading", { name: "20,000 puzzles" })).toBeVisible({
    timeout: 25_000,
  });
  await board.expectLine(SPARSE);
});

test("what arrives in mid-game leaves a way back, and a resumed game says so", async ({
  board,
  page,
}) => {
  await board.openChecked(GENTLE);
  await board.enter(BLANK, "a");
  await board.paste(":0000:3:+1...3412........:333 334::");
  await page.getByRole("button", { name: /^Back to/ }).click();
  await board.expectLine(withCell(GENTLE, BLANK, "A"));
  await board.paste("hello");
  await expect(board.status).toContainText("no puzzle in it");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("textbox")).toBeHidden();
  await board.paste(GENTLE);
  await expect(page.getByText("your game is as you left it")).toBeVisible();
});

test("a double click on Solve all does not stop it", async ({ board }) => {
  await board.openChecked();
  const release = await board.holdBack(WORKER);
  await board.paste(`${STUBBORN}\n`.repeat(40));
  await board.tapTwice(board.button("Solve all"));
  await expect(board.button("Stop")).toBeVisible();
  release();
  await expect(board.button("Download answers")).toBeVisible({ timeout: 20_000 });
  await expect(board.button("Solve all")).toBeHidden();
});

test("Back closes the text that is being mended, and asks first if it has been edited", async ({
  board,
  page,
}) => {
  await board.open(GENTLE);
  const editor = page.getByRole("textbox", { name: /^Puzzle text/ });
  await board.paste(STUBBORN.slice(1));
  await editor.fill("half mended");
  await page.goBack();
  await board.button("Keep editing").click();
  await expect(editor).toHaveValue("half mended");
  await page.goBack();
  await board.button("Discard it").click();
  await expect(editor).toBeHidden();
  await board.expectLine(GENTLE);
});
