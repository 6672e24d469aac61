import { expect, GENTLE, PHONE, SPARSE, STUBBORN, test } from "./board.js";
import { HARDEST, NESTED, openAt } from "./positions.js";

const cellOf = (row, col, side) => (row - 1) * side + (col - 1);

test("marks stay under a hint, and removing them by hand makes the step", async ({
  board,
  page,
}) => {
  await openAt(board, "xy-wing");
  await board.tellHint();
  await expect(board.status).toContainText("XY-Wing");
  expect((await board.where(":has(.marks span)")).length).toBeGreaterThan(5);
  const finding = await board.status.textContent();
  await page.keyboard.press("/");
  for (const [, row, col] of finding.matchAll(/r(\d)c(\d)/g))
    await board.enter(cellOf(row, col, 9), finding.at(-2));
  await expect(board.status).toContainText("That’s it");
});

test("a cell's short name is explained once the hint uses it", async ({ board, page }) => {
  const legend = page.getByRole("paragraph").filter({ hasText: "is the cell in" });
  await openAt(board, "pointing");
  await board.button("Hint").click();
  await expect(board.status).toContainText("Press Hint again");
  await board.button("Hint").click();
  await expect(board.status).toContainText("Pointing");
  await expect(legend).toBeHidden();
  await board.button("Hint").click();
  await expect(legend).toContainText("r1c1 is the cell in row 1, column 1.");
  await legend.getByText("r1c1").hover();
  await expect(board.cells.first()).toHaveAttribute("data-highlight", "pointed");
});

test("the path is summed up, and asks before it lists or jumps", async ({ board, page }) => {
  await board.openChecked(SPARSE);
  await board.aid("Walk through it");
  await expect(board.status).toContainText(/\d+ steps\./);
  await page.getByRole("button", { name: /^Hidden single ×\d+/ }).click();
  await board.button("Not now").click();
  await board.expectLine(SPARSE);
  await board.button("List the steps").click();
  await board.button("Show them").click();
  await page.getByRole("button", { name: /^40 / }).click();
  await expect(page.getByText(/Step 40 of/)).toBeVisible();
  expect(await board.line()).not.toBe(SPARSE);
  await board.button("All the steps").click();
  await expect(page.getByRole("button", { name: /^40 / })).toBeInViewport();
  await page.keyboard.press("Escape");
  await board.expectLine(SPARSE);
});

test("the possible steps go from simple to hard", async ({ board, page }) => {
  await board.openChecked(STUBBORN);
  await board.aid("All possible steps");
  await expect(board.status).toContainText(/\d+ steps, simplest first/);
  const rows = page.getByRole("region", { name: "All the steps" }).getByRole("listitem");
  await expect(rows.last()).toContainText("chain");
  await expect(rows.first()).toContainText("single");
  await rows.first().click();
  await board.button("Apply").click();
  expect(await board.where('[data-kind="entry"]')).toHaveLength(1);
});

test("practice checks the answer, and leaves the game as it was", async ({ board, page }) => {
  await board.openChecked(GENTLE);
  await board.aid("Practise a technique");
  await page.getByLabel("Technique", { exact: true }).selectOption("skyscraper");
  await expect(page.getByRole("figure")).toContainText("has two places in");
  await board.button("Try a 9×9").click();
  await expect(board.status).toContainText("Practice: Skyscraper");
  await board.tellHint();
  const finding = await board.status.textContent();
  const [, row, col] = finding.match(/r(\d)c(\d)/);
  await board.cells.nth(cellOf(row, col, 9)).click();
  await board.button(finding.at(-2)).click();
  await expect(board.status).toContainText("That’s it");
  await board.button("Back to the game").click();
  await board.expectLine(GENTLE);
});

test("where every chain is too long, a hint says so and offers a cell", async ({ board }) => {
  await board.openChecked(HARDEST);
  await board.button("Hint").click();
  await expect(board.status).toContainText(/This needs trial and error, in row \d+, column \d+/);
});

test("a slow search shows what it is trying, and can be stopped", async ({ board, page }) => {
  await board.stallJob("hint", "trying");
  await board.openChecked(NESTED);
  await board.aid("Walk through it");
  await expect(page.getByTestId("meter")).toContainText("Trying:");
  await board.button("Stop").click();
  await expect(board.status).toContainText("so far");
  await expect(page.getByTestId("meter")).toBeHidden();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a chain is told a link at a time, each in view with the whole board", async ({
    board,
    page,
  }) => {
    await openAt(board, "forcing-chain");
    await board.tellHint();
    const total = Number((await board.status.textContent()).match(/Link 1 of (\d+)/)[1]);
    const struck = page.locator('.cells [data-role="removed"]');
    for (let link = 1; link <= total; link++) {
      await expect(board.status).toContainText(`Link ${link} of`);
      await expect(page.locator('[aria-current="step"] p')).toBeInViewport({ ratio: 0.95 });
      await expect(board.grid).toBeInViewport({ ratio: 1 });
      await expect(struck).toHaveCount(0);
      await board.button("Next link").click();
    }
    await expect(struck).toHaveCount(1);
    await expect(page.getByRole("group", { name: "Keypad" })).toBeVisible();
  });

  test("an inner chain is a fold that opens", async ({ board, page }) => {
    await board.openChecked(NESTED);
    await board.aid("Walk through it");
    await page.getByRole("button", { name: /^Nested chain/ }).click();
    await board.button("Show them").click();
    await expect(board.status).toContainText("Link 1 of");
    while (!(await board.button("Show them").isVisible())) await board.button("Next link").click();
    await board.button("Show them").click();
    await expect(board.status).toContainText(/Link \d+\.1 of/);
    await expect(page.locator(".cells [data-inner]")).toHaveCount(1);
    await board.button("Hide them").click();
    await expect(board.status).toContainText(/Link \d+ of/);
  });
});

test.describe("on a tall phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 844 } });

  test("a chain's conclusion leaves the board in view, and shows in the magnifier", async ({
    board,
    page,
  }) => {
    await openAt(board, "alternating-inference-chain");
    await board.tellHint();
    await board.button("Skip to the conclusion").tap();
    await expect(page.locator(".reasons b")).toBeInViewport();
    await expect(board.grid).toBeInViewport({ ratio: 1 });

    const [, row, col] = (await board.status.textContent()).match(/r(\d)c(\d)/);
    await board.cells.nth(cellOf(row, col, 9)).tap();
    const cell = await page.locator(".magnifier [data-selected]").boundingBox();
    const struck = await page.locator('.magnifier [data-role="removed"]').first().boundingBox();
    expect(Math.abs(struck.x + struck.width / 2 - cell.x - cell.width / 2)).toBeLessThan(
      cell.width / 2,
    );
    expect(Math.abs(struck.y + struck.height / 2 - cell.y - cell.height / 2)).toBeLessThan(
      cell.height / 2,
    );
  });
});
