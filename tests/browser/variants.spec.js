import { corpusFile, expect, GENTLE, numberedBoxes, test } from "./board.js";

const [JIGSAW, REGIONS, SOLVED] = ["ABC.B...........", "AAABCABBCCDBCDDD", "ABCDBDACCADBDCBA"];

function published(rules) {
  const rows = corpusFile("variants/expected.tsv").split("\n");
  return rows.map((row) => row.split("\t")).findLast(([name]) => name === rules);
}

/** Gives the field that holds the regions as text. */
async function openPainter(board, puzzle) {
  await board.open(puzzle);
  await board.button("Edit").click();
  await board.button("Change the rules").click();
  await board.page.getByLabel("Jigsaw regions").check();
  return board.page.getByLabel("paste or type them");
}

for (const rules of ["diagonal", "windoku", "jigsaw"]) {
  test(`a published ${rules} goes from its link to its solution`, async ({ board }) => {
    const [, puzzle, solution, regions] = published(rules);
    await board.open(`${puzzle}&rules=${rules}${regions ? `&regions=${regions}` : ""}`);
    await board.button("Solve").click();
    await board.expectLine(solution);
  });
}

test("a variant is recognised, and its rules last through saving, Watch and print", async ({
  board,
  page,
}) => {
  await board.open();
  await board.button("New").click();
  await page.getByLabel("Size").selectOption("9");
  await page.getByLabel("Rules", { exact: true }).selectOption("windoku");
  // The puzzle must be one that needs its windows.
  await page.evaluate(() => {
    Math.random = () => 0.0202603015;
  });
  await board.button("Make a puzzle").click();
  await expect(board.cells).toHaveCount(81);
  await board.paste(await board.line());
  await expect(board.status).toContainText("With the rule “Windoku” it has exactly one");
  await board.button("Use the rule “Windoku”").click();
  await page.goto("about:blank");
  await board.open();
  await expect(board.status).toContainText("every row, column, box and window");
  await expect(page.locator(".board .shade")).toBeVisible();
  await page.pdf();
  await expect(page.locator(".paper [data-part=shade]")).toHaveCount(1);
  await board.button("Watch").click();
  await expect(page.getByText("Window × symbol")).toBeVisible();
});

test("regions are painted or pasted, refused by name, and carried by the link", async ({
  board,
  page,
}) => {
  const text = await openPainter(board, JIGSAW);
  await page.locator(".painter g").nth(1).dragTo(page.locator(".painter g").nth(2));
  await expect(text).toHaveValue("AAAB\nAABB\nCCDD\nCCDD");
  await expect(page.getByText("Region A has 5 cells, region B has 3 cells")).toBeVisible();
  await expect(board.button("Use these rules")).toBeDisabled();
  await text.fill("1 1 1 2\n3 1 2 2\n3 3 4 2\n3 4 4 4");
  await board.button("Use these rules").click();
  await expect.poll(() => page.url()).toContain(`&regions=${REGIONS}`);
  await board.button("Solve").click();
  await board.expectLine(SOLVED);
});

test("a quick drag paints every cell on its way, and Escape loses none", async ({
  board,
  page,
}) => {
  const text = await openPainter(board, JIGSAW);
  const painted = "AAAA\nAABB\nCCDD\nCCDD";
  await page.locator(".painter g").nth(0).dragTo(page.locator(".painter g").nth(3));
  await expect.soft(text).toHaveValue(painted);
  await page.keyboard.press("Escape");
  await board.button("Change the rules").click();
  await expect(text).toHaveValue(painted);
});

test("regions numbered 1 to 16 with one wrong are mended with one click", async ({
  board,
  page,
}) => {
  const text = await openPainter(board, GENTLE);
  const written = (rows) => rows.map((row) => row.join(" ")).join("\n");
  const right = numberedBoxes();
  await text.fill(written(right.with(15, right[15].with(15, 12))));
  await page.getByRole("button", { name: "Region 16, 15 cells" }).click();
  await page.locator(".painter g").last().click();
  await expect(text).toHaveValue(written(right));
});

test("Share says that its text lacks the regions, and offers them", async ({ board, page }) => {
  await board.open(`${JIGSAW}&regions=${REGIONS}`);
  await board.button("Share").click();
  await board.button("Text").click();
  await expect(page.getByRole("dialog")).toContainText("leaves out the regions");
  await page.getByLabel("Grid", { exact: true }).selectOption("Regions");
  expect((await page.getByLabel("The text").inputValue()).replace(/\s/g, "")).toBe(REGIONS);
});

test("a link with bad rules or regions changes nothing", async ({ board, page }) => {
  for (const [pairs, cause] of [
    ["rules=diag", "The rules must be among classic"],
    ["rules=jigsaw", "needs its regions"],
    [`regions=B${REGIONS.slice(1)}`, "Region B has 5 cells"],
  ]) {
    await page.goto("about:blank");
    await board.open(`${JIGSAW}&${pairs}`);
    await expect(board.status).toContainText(cause);
    await board.expectLine(GENTLE);
  }
});

test("a 12×12 has boxes of 3×4, takes two-digit numbers, and is solved", async ({
  board,
  page,
}) => {
  await board.open();
  await board.button("New").click();
  await page.getByLabel("Size").selectOption("12");
  await board.button("Make a puzzle").click();
  await expect(board.cells).toHaveCount(144);
  await board.chooseAlphabet("1-12");
  await expect(page.locator(".symbols button")).toHaveCount(12);
  const [blank] = await board.where("[data-kind=blank]");
  await board.enter(blank, "12");
  await expect(board.cells.nth(blank)).toHaveAttribute("data-value", "12");
  await board.button("Undo").click();
  const seen = [...Array(144).keys()].filter((cell) => cell !== blank && sees(cell, blank));
  expect(await board.where("[data-highlight=seen]")).toEqual(seen);
  await board.button("Solve").click();
  await board.button("Show the solution").click();
  await expect.poll(() => board.line()).not.toContain(".");
  const values = await board.cells.evaluateAll((cells) => cells.map((cell) => cell.dataset.value));
  const isRepeated = (value, cell) =>
    values.slice(0, cell).some((other, at) => other === value && sees(cell, at));
  expect(values.filter(isRepeated)).toEqual([]);
});

/** On a 12×12. */
function sees(one, other) {
  const housesOf = (cell) => {
    const [row, col] = [Math.floor(cell / 12), cell % 12];
    return [row, col, `${Math.floor(row / 3)} ${Math.floor(col / 4)}`];
  };
  return housesOf(one).some((house, kind) => house === housesOf(other)[kind]);
}
