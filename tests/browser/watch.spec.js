import {
  BLANK,
  EMPTY,
  expect,
  FEW_GUESSES,
  GENTLE,
  PHONE,
  STUBBORN,
  solves,
  test,
  withCell,
} from "./board.js";

async function watch(board, puzzle) {
  await board.open(puzzle);
  await board.button("Watch").click();
  await expect(board.status).toContainText("Step 0 The Sudoku");
}

async function runFlatOut(board) {
  await board.page.getByRole("slider", { name: "Speed" }).press("End");
  await board.button("Run").click();
  await expect(board.status).toContainText(/Step \d+,\d+/);
}

async function stepNumber(board) {
  const [, digits = "0"] = (await board.status.textContent()).match(/Step ([\d,]+)/) ?? [];
  return Number(digits.replaceAll(",", ""));
}

test("steps go forward one placement at a time, and back exactly", async ({ board, page }) => {
  await watch(board, GENTLE);
  const lines = [await board.line()];
  expect(lines[0]).toBe(GENTLE);
  for (let step = 1; step <= 3; step++) {
    await board.button("Step").click();
    await expect(board.status).toContainText(
      new RegExp(`Step ${step} .* has one (symbol|place) left`),
    );
    expect(await board.where('[data-kind="forced"]')).toHaveLength(step);
    lines.push(await board.line());
  }
  await board.button("Step back").click();
  await board.expectLine(lines[2]);
  await page.keyboard.type(",,.");
  await board.expectLine(lines[1]);
});

test("guesses, dead ends and retreats each look different", async ({ board, page }) => {
  await watch(board, FEW_GUESSES);
  await board.button("Next guess").click();
  await expect(board.status).toContainText(/has two (symbols|places) left.*\. Trying/);
  expect(await board.where('[data-kind="guess"]')).toHaveLength(1);
  await expect(
    page.getByRole("region", { name: "The search" }).getByRole("listitem"),
  ).toContainText(" or ");
  await board.button("Next dead end").click();
  await expect(board.status).toContainText("Dead end");
  await board.button("Step").click();
  await expect(board.status).toContainText("Taking back");
  expect((await board.where('[data-gone][data-value=""]')).length).toBeGreaterThan(0);
});

test("the timeline goes to any earlier step", async ({ board, page }) => {
  await watch(board, FEW_GUESSES);
  await board.button("Next guess").click();
  await expect(board.status).toContainText("Trying");
  const [step, line] = [await stepNumber(board), await board.line()];
  await board.button("To the end").click();
  await expect(board.status).toContainText("One solution");
  expect(solves(FEW_GUESSES, await board.line())).toBe(true);
  await page.getByRole("slider", { name: "Timeline" }).fill(String(step));
  await board.expectLine(line);
});

test("pointing at a cell lists its options", async ({ board, page }) => {
  await watch(board, "A...............");
  await board.cells.nth(1).hover();
  await expect(
    page.getByText("The item “r1c2 is filled”. Options left: B, C and D."),
  ).toBeVisible();
  const unlinked = page.locator('.link-view circle[data-out="true"]');
  await expect(unlinked).toHaveCount(0);
  await board.button("Step").click();
  await expect(unlinked).not.toHaveCount(0);
  await board.button("Step back").click();
  await expect(unlinked).toHaveCount(0);
});

for (const [puzzle, verdict] of [
  [EMPTY, "Several solutions"],
  ["AB....C....D....", "No solution"],
]) {
  test(`a watch can end with “${verdict}”`, async ({ board }) => {
    await watch(board, puzzle);
    await board.button("To the end").click();
    await expect(board.status).toContainText(verdict);
  });
}

test("Solve in mid-animation gives the answer", async ({ board }) => {
  await watch(board, STUBBORN);
  await runFlatOut(board);
  await board.solve(STUBBORN);
  await expect(board.button("Pause")).toBeHidden();
});

test("no key in Watch changes the game behind it", async ({ board, page }) => {
  await board.open(GENTLE);
  await board.enter(BLANK, "a");
  const moves = async () =>
    Object.values(await board.saved()).map((game) => [game.moves, game.made]);
  const before = await moves();
  await board.button("Watch").click();
  await expect(board.status).toContainText("Step 0");
  await board.cells.nth(BLANK).click();
  for (const key of ["Backspace", "b", "Delete", "/", "c", "ControlOrMeta+z"])
    await page.keyboard.press(key);
  expect(await moves()).toEqual(before);
  await board.button("Play").click();
  await board.expectLine(withCell(GENTLE, BLANK, "A"));
});

test("a long run stays within its memory, and still steps back", async ({ board, page }) => {
  test.slow();
  // The worker keeps its memory to itself, so this notes what it instantiates.
  await board.prependToWorkers(
    "{const I=WebAssembly.Instance;WebAssembly.Instance=new Proxy(I,{construct:(_,a)=>(self.wasm=new I(...a))})}",
  );
  await watch(board, STUBBORN);
  await board.button("To the end").click();
  await expect.poll(() => stepNumber(board), { timeout: 240_000 }).toBeGreaterThan(2_000_000);
  await board.button("Pause").click();
  await expect(board.button("Run")).toBeVisible();
  const step = await stepNumber(board);
  await board.button("Step back").click();
  await expect.poll(() => stepNumber(board)).toBe(step - 1);
  const memoryOf = (worker) => worker.evaluate(() => self.wasm.exports.memory.buffer.byteLength);
  expect(Math.max(...(await Promise.all(page.workers().map(memoryOf))))).toBeLessThan(64e6);
});

test("the comparison shows each search's work", async ({ board, page }) => {
  await watch(board, FEW_GUESSES);
  await board.button("Compare").click();
  const deadEnds = page.getByRole("table", { name: "Dead ends" });
  await expect(deadEnds.getByRole("row", { name: "fewest options" })).toContainText(
    /options[3-8]$/,
  );
  await expect(deadEnds.getByRole("row", { name: "first item" })).toContainText(/\d{2}/);
});

test("a finished run tells of its guesses, and a stopped comparison shows no zeros", async ({
  board,
  page,
}) => {
  await watch(board, FEW_GUESSES);
  await board.button("To the end").click();
  await expect(page.getByRole("region", { name: "The search" })).toContainText(
    /Deepest[1-9].*It made \d+ guesses/,
  );
  await page.getByLabel("Puzzle to watch").selectOption("Too hard for Textbook");
  await board.button("Compare").evaluate((button) => {
    button.click();
    dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
  });
  await expect(page.getByRole("table", { name: "Placements" }).getByText("stopped")).toHaveCount(3);
});

test("Space runs straight after the tab is clicked, even while its code is on its way", async ({
  board,
  page,
}) => {
  const release = await board.holdBack(/later-.*js$/);
  await board.open();
  await board.button("Watch").click();
  await page.keyboard.press("Space");
  release();
  await expect.poll(() => stepNumber(board)).toBeGreaterThan(1);
});

for (const [width, height] of [
  [1024, 768],
  [1280, 800],
]) {
  test(`at ${width}×${height} nothing is cut off`, async ({ board, page }) => {
    await page.setViewportSize({ width, height });
    await watch(board, FEW_GUESSES);
    for (const part of [".board", ".matrix", ".legend", ".search-tree", ".figures dl"])
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    await page.getByLabel("Step by").selectOption("cover");
    await expect(page.locator(".listing")).toBeInViewport({ ratio: 0.99 });
    await board.button("Compare").click();
    await expect(page.locator(".comparison")).toBeInViewport({ ratio: 0.99 });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the choice of search is above the fold", async ({ board, page }) => {
    await watch(board, FEW_GUESSES);
    await expect(page.getByLabel("Search", { exact: true })).toBeInViewport({ ratio: 1 });
  });
});
