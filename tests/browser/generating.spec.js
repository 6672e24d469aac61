import { readFileSync } from "node:fs";
import { expect, GENTLE, solves, test } from "./board.js";
import { linesOf } from "./drawn.js";

async function order(board, { level, ...choices }) {
  await board.button("New").click();
  await board.page.getByRole("button", { name: level }).click();
  for (const [label, choice] of Object.entries(choices))
    await board.page.getByLabel(label, { exact: true }).selectOption(choice);
}

test("New makes a puzzle at the chosen level, and its seed gives the native one", async ({
  board,
  page,
}) => {
  await board.open();
  await page.evaluate(() => {
    Math.random = () => 2.5e-9;
  });
  await order(board, { level: "Hard" });
  await board.button("Make a puzzle").click();
  await board.expectLine(readFileSync("examples/puzzles/hard.txt", "utf8").split("\n")[1]);
  await expect(board.status).toContainText("One solution · Hard");
});

test("long work says how far it is and can be stopped", async ({ board, page }) => {
  await board.stallJob("generate", "clues");
  await board.open();
  await order(board, { level: "Expert", Size: "25×25", "Puzzles on the sheet": "12" });
  await board.button("Print a sheet").click();
  await expect(page.getByTestId("meter")).toContainText("clues left");
  await board.button("Stop").click();
  await expect(page.getByTestId("meter")).toBeHidden();
  await board.expectLine(GENTLE);
});

test("a sheet has its puzzles first, and their solutions at the back", async ({ board, page }) => {
  await board.open();
  const printed = page.evaluate(
    () => new Promise((resolve) => Object.assign(window, { print: resolve })),
  );
  await order(board, { level: "Medium" });
  await board.button("Print a sheet").click();
  await printed;
  for (const format of ["A4", "Letter"])
    expect(String(await page.pdf({ format })).match(/\/Type \/Page\b/g)).toHaveLength(3);
  const grids = await page.locator(".paper svg").evaluateAll(linesOf);
  expect(grids.slice(0, 4).map((puzzle, index) => solves(puzzle, grids[index + 4]))).toEqual([
    true,
    true,
    true,
    true,
  ]);
});

for (const [side, level] of [
  [4, "Easy"],
  [9, "Expert"],
  [25, "Medium"],
]) {
  test(`a ${side}×${side} is made, hinted and solved`, async ({ board, page }) => {
    await board.open();
    await order(board, { level, Size: `${side}×${side}` });
    await board.button("Make a puzzle").click();
    await expect(board.cells).toHaveCount(side * side);
    await expect(board.grid).toBeInViewport({ ratio: 1 });
    const puzzle = await board.line();
    await page.keyboard.press("F2");
    await expect(board.status).toContainText("Press Hint again");
    await board.button("Solve").click();
    await board.button("Show the solution").click();
    await expect.poll(async () => solves(puzzle, await board.line())).toBe(true);
  });
}

test("only the levels that can be made are offered, and an order that cannot be met says why", async ({
  board,
  page,
}) => {
  await board.open();
  await order(board, { level: "Hard", Size: "4×4" });
  await expect(page.getByText("A 4×4 puzzle can only be easy")).toBeVisible();
  const level = (name) => page.getByRole("button", { name });
  await expect(level("Hard")).toBeDisabled();
  await expect(level("Easy")).toHaveAttribute("aria-pressed", "true");
  await page.getByLabel("Size").selectOption("9×9");
  await expect(level("Hard")).toHaveAttribute("aria-pressed", "true");
  await page.getByLabel("Size").selectOption("4×4");
  await page.getByLabel("Rules", { exact: true }).selectOption("Anti-king");
  if (await board.button("Make a puzzle").isEnabled()) await board.button("Make a puzzle").click();
  await expect(page.getByRole("dialog")).toContainText("can be anti-king");
});

test("an empty grid of another size is ready for typing", async ({ board, page }) => {
  await board.open();
  await order(board, { level: "Easy", Size: "9×9" });
  await page.getByRole("button", { name: "An empty grid" }).click();
  await expect(board.cells.first()).toBeFocused();
  await page.keyboard.type("907");
  await board.expectLine("9.7".padEnd(81, "."));
});

test("a puzzle that was made is kept under its name, even with no move", async ({
  board,
  page,
}) => {
  await board.open();
  await page.evaluate(() => {
    Math.random = () => 1.235e-7;
  });
  await order(board, { level: "Hard", Size: "9×9" });
  await board.button("Make a puzzle").click();
  await expect(board.cells).toHaveCount(81);
  await board.paste(GENTLE);
  await board.expectLine(GENTLE);
  await page.reload();
  await board.listed();
  await expect(board.button("Resume Hard no. 123")).toBeVisible();
});
