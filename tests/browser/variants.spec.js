import { corpusFile, expect, GENTLE, test } from "./board.js";

const [JIGSAW, REGIONS, SOLVED] = ["ABC.B...........", "AAABCABBCCDBCDDD", "ABCDBDACCADBDCBA"];

function published(rules) {
  const rows = corpusFile("variants/expected.tsv").split("\n");
  return rows.map((row) => row.split("\t")).findLast(([name]) => name === rules);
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
  await page.getByLabel("Rules").selectOption("windoku");
  await page.clock.setFixedTime(new Date("2026-03-01T12:00"));
  await board.button("Today’s puzzle").click();
  await expect(board.cells).toHaveCount(81);
  await board.paste(await board.line());
  await expect(board.status).toContainText("As a windoku puzzle it has exactly one");
  await board.button("Use windoku rules").click();
  await page.goto("about:blank");
  await board.open();
  await expect(board.status).toContainText("every row, column, box and window");
  await expect(page.locator(".board .shade")).toBeVisible();
  await page.pdf();
  await expect(page.locator(".paper .shade")).toHaveCount(1);
  await board.button("Watch").click();
  await expect(page.getByText("Window × symbol")).toBeVisible();
});

test("regions are painted or pasted, refused by name, and carried by the link", async ({
  board,
  page,
}) => {
  await board.open(JIGSAW);
  await board.button("Edit").click();
  await board.button("Change the rules").click();
  await page.getByLabel("Jigsaw regions").check();
  const text = page.getByLabel("paste or type them");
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

test("a link with bad rules or regions changes nothing", async ({ board, page }) => {
  for (const [pairs, cause] of [
    ["rules=diag", "the rules are classic"],
    ["rules=jigsaw", "needs its regions"],
    [`regions=B${REGIONS.slice(1)}`, "region B has 5 cells"],
  ]) {
    await page.goto("about:blank");
    await board.open(`${JIGSAW}&${pairs}`);
    await expect(board.status).toContainText(cause);
    await board.expectLine(GENTLE);
  }
});
