import { expect, KILLER, KILLER_LINK, KILLER_SOLVED, KILLER_WORDS, PHONE, test } from "./board.js";

const sums = (board) => board.grid.locator(".corner");

async function openEmptyKiller(board, side) {
  await board.open();
  await board.command("New");
  await board.page.getByLabel("Size").selectOption(String(side));
  await board.page.getByLabel("Rules", { exact: true }).selectOption("killer");
  await board.page.getByRole("button", { name: "An empty grid" }).click();
}

test("cages are drawn with the mouse, refused by name, and kept through a reload", async ({
  board,
  page,
}) => {
  const draw = async (from, to, sum) => {
    await board.cells.nth(from).dragTo(board.cells.nth(to));
    await page.keyboard.type(sum);
  };
  await board.open(`${".".repeat(16)}&alphabet=A-D`);
  await board.button("Change the rules").click();
  await page.getByLabel("Killer cages").check();
  await page.getByLabel("Diagonal", { exact: true }).check();
  await board.button("Use these rules").click();
  await board.enter(0, "1");
  await draw(1, 2, "5");
  await draw(2, 3, "6");
  await expect(board.status).toContainText("The cage at r1c3 shares r1c3 with the cage at r1c2");
  await page.reload();
  await draw(3, 7, "6");
  await draw(4, 5, "7");
  await expect(sums(board)).toHaveText(["1", "5", "6", "7"]);
  await expect(board.cells.nth(7)).toHaveAccessibleName(/cage of 2 cells from r1c4, sum 6/);
  await expect(page.locator(".board .cages")).toBeVisible();
  await board.button("Solve").click();
  await board.expectLine(KILLER_SOLVED);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("taps select a cage, and the keypad gives its sum without moving a tool", async ({
    board,
  }) => {
    await openEmptyKiller(board, 9);
    for (const cell of [10, 0, 11, 20]) await board.cells.nth(cell).tap();
    for (const key of ["2", "0"]) await board.button(key).tap();
    for (const cell of [0, 1, 10]) await board.cells.nth(cell).tap();
    await expect(board.status).toContainText("Row 2, column 2 is in another cage");
    await board.button("No sum").tap();
    await expect(sums(board)).toHaveText(["20"]);
    expect(await board.where("[data-caged]")).toEqual([0, 1, 10, 11, 20]);
    await board.button("Delete").tap();
    expect(await board.where("[data-caged]")).toEqual([10, 11, 20]);
    const place = await board.button("Cages").boundingBox();
    await board.button("Cages").tap();
    await expect(board.button("No sum")).toBeHidden();
    expect(await board.button("Cages").boundingBox()).toEqual(place);
  });

  test("a tap adds to whatever is highlighted, on the board or in the magnifier", async ({
    board,
    page,
  }) => {
    const selected = () => board.where('[aria-selected="true"]');
    await openEmptyKiller(board, 9);
    await page.locator('.magnifier [data-cell="1"]').tap();
    expect(await selected()).toEqual([0, 1]);
    for (const key of ["1", "9"]) await board.button(key).tap();
    await expect(board.status).toContainText("That cage was not made");
    await board.cells.nth(2).tap();
    for (const key of ["1", "9", "Skip"]) await board.button(key).tap();
    await board.cells.nth(4).tap();
    expect(await selected()).toEqual([3, 4]);
    await board.button("Cages").tap();
    await board.cells.nth(18).dragTo(board.cells.nth(20));
    await board.button("Make these cells a cage").tap();
    await board.cells.nth(21).tap();
    expect(await selected()).toEqual([18, 19, 20, 21]);
  });
});

test("a pasted link brings its cages, and its setter's words as text", async ({ board, page }) => {
  await board.open();
  await board.paste(KILLER_LINK);
  await expect(board.status).toContainText("One solution");
  await page.reload();
  const words = page.getByRole("region", { name: "The author’s words" });
  await expect(words).toContainText(KILLER_WORDS);
  await expect(words).toContainText("Rules applied. Diagonal, Killer.");
  await expect(page.getByRole("region", { name: "The rules" })).toContainText("dashed cage");
  await page.pdf();
  await expect(page.locator(".paper [data-part=sums] > g")).toHaveCount(4);
  await expect(page.locator(".paper [data-part=rules]")).toContainText("Each long diagonal");
  await board.button("Solve").click();
  await board.expectLine(KILLER_SOLVED);
});

test("Share gives a killer as text that reads back, and says when a layout would not", async ({
  board,
  page,
}) => {
  await board.openChecked(KILLER);
  await board.button("Share").click();
  await board.control("share-page-text").click();
  const text = await page.getByLabel("The text").inputValue();
  await page.getByLabel("Layout").selectOption("Rows");
  await expect(page.getByRole("dialog")).toContainText("leaves out the cages and the rules");
  await board.button("Include them").click();
  await expect(page.getByLabel("The text")).toHaveValue(text);
  await page.keyboard.press("Escape");
  await board.paste("..CDCDAB.ADCDC..");
  await expect(sums(board)).toHaveCount(0);
  await board.paste(text);
  await board.button("Solve").click();
  await board.expectLine(KILLER_SOLVED);
});

test("marks keep clear of a cage's sum", async ({ board }) => {
  await board.openChecked(KILLER);
  await board.aid("Fill all candidates");
  const sum = await sums(board).first().boundingBox();
  const marks = await board.cells.first().locator(".marks").boundingBox();
  expect(marks.y).toBeGreaterThanOrEqual(sum.y + 0.9 * sum.height);
});

test("Watch keeps each sum in its corner, and states the rules", async ({ board, page }) => {
  await board.openChecked(KILLER);
  await board.button("Watch").click();
  await expect(board.status).toContainText("Step 0");
  await expect(page.getByRole("region", { name: "The rules" })).toContainText("dashed cage");
  const sum = await sums(board).first().boundingBox();
  const cell = await board.cells.first().boundingBox();
  expect(sum.y + sum.height).toBeLessThan(cell.y + cell.height / 2);
});

test("an empty jigsaw killer asks for its regions, and then for its cages", async ({
  board,
  page,
}) => {
  await board.open();
  await board.button("New").click();
  await page.getByLabel("Size").selectOption("4");
  await page.getByLabel("Rules", { exact: true }).selectOption("A mix…");
  for (const label of ["Killer cages", "Jigsaw regions"]) await page.getByLabel(label).check();
  await page.getByRole("button", { name: "An empty grid" }).click();
  await page.getByLabel("paste or type them").fill("AAAB CABB CCDB CDDD");
  await board.button("Use these rules").click();
  await page.keyboard.type("3");
  await expect.poll(() => page.url()).toContain("regions=AAABCABBCCDBCDDD&cages=3r1c1");
});

test("New makes a killer", async ({ board, page }) => {
  await board.open();
  await board.button("New").click();
  await page.getByLabel("Size").selectOption("6");
  await page.getByLabel("Rules", { exact: true }).selectOption("A mix…");
  await page.getByLabel("Killer cages").check();
  await page.getByLabel("Boxes").selectOption("Boxes 2 wide");
  await board.button("Make a puzzle").click();
  await expect(board.cells).toHaveCount(36);
  await expect(board.status).toContainText("One solution");
  expect(await board.where("[data-caged]")).toHaveLength(36);
  await expect.poll(() => page.url()).toContain("box-3x2");
});
