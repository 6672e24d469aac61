import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { BLANK, EMPTY, expect, GENTLE, solves, test, withCell } from "./board.js";
import { SCREENS } from "./screens.js";
import { SITE } from "./site.js";

const SIZES = [
  [360, 640],
  [390, 844],
  [640, 360],
  [768, 1024],
  [1024, 768],
  [1280, 800],
  [1920, 1080],
];

test("a first visit shows a puzzle, its verdict and the ways in", async ({ board, page }) => {
  await board.openChecked();
  for (const [way, title] of [
    ["Open or paste one", "Open a puzzle"],
    ["Make a new one", "A new puzzle"],
  ]) {
    await board.button(way).click();
    await expect(page.getByRole("dialog", { name: title })).toBeVisible();
    await page.keyboard.press("Escape");
  }
  await board.button("Type one in").click();
  await board.expectLine(EMPTY);
});

test("under way, the headline is the game's, Hint leads and Solve asks first", async ({
  board,
}) => {
  await board.openChecked(GENTLE);
  await expect(board.button("Solve")).toHaveClass(/primary/);
  await board.cells.nth(BLANK).click();
  await board.aid("Reveal this cell");
  const line = await board.line();
  await board.cells.nth(0).click();
  await expect(board.status).toHaveText(`Gentle ${line.split(".").length - 1} cells to go.`);
  await expect(board.button("Hint")).toHaveClass(/primary/);
  await board.button("Solve").click();
  await board.button("Keep playing").click();
  await board.expectLine(line);
  await board.button("Solve").click();
  await board.button("Show the solution").click();
  await expect.poll(async () => solves(GENTLE, await board.line())).toBe(true);
  await board.button("Undo").click();
  await board.expectLine(line);
});

test("the end of a game offers the next puzzle", async ({ board }) => {
  await SCREENS["a win"](board);
  await board.button("Next puzzle").click();
  await expect(board.status).toContainText("One solution · Easy");
  expect(await board.line()).toMatch(/^(?=.*\.)[A-D.]{16}$/);
});

for (const [width, height] of SIZES) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height } });

    test("the board, keypad and main buttons stay in view and in place through a hint", async ({
      board,
      page,
    }) => {
      const keypad = page.getByRole("group", { name: "Keypad" });
      const fixtures = [board.grid, keypad, board.button("Hint"), board.button("Undo")];
      const places = () => Promise.all(fixtures.map((each) => each.boundingBox()));
      await board.openChecked();
      await page.evaluate(() => document.fonts.ready);
      const before = await places();
      await board.enter(BLANK, "/a");
      expect(await places()).toEqual(before);
      await board.tellHint();
      for (const each of [...fixtures, board.button("Apply"), board.button("Close the hint")])
        await expect(each).toBeInViewport({ ratio: 1 });
      expect(await places()).toEqual(before);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    });

    test("the first repair is above the fold", async ({ board, page }) => {
      await board.open(withCell(GENTLE, GENTLE.lastIndexOf("C"), "D"));
      const repairs = page.getByRole("list", { name: "Repairs" }).getByRole("button");
      await expect(repairs.first()).toBeInViewport({ ratio: 1 });
    });
  });
}

test("generated content with a text for screen readers has a plain fallback", () => {
  const folder = join(SITE, "assets");
  const sheets = readdirSync(folder).filter((name) => name.endsWith(".css"));
  const rules = sheets.flatMap((name) => readFileSync(join(folder, name), "utf8").split("}"));
  const generated = rules.filter((rule) => rule.includes("content:attr("));
  expect(generated).not.toEqual([]);
  // Safari before 17.4 drops a declaration that has the slash.
  expect(generated.filter((rule) => !/content:attr\([^)]*\)(;|$)/.test(rule))).toEqual([]);
});
