// Colours, symbol first, the bookmark, pausing, themes, times and the prize code.

import { expect, PHONE, SMALL, test, withCell } from "./board.js";
import { SCREENS } from "./screens.js";

test("cells and marks are coloured, each colour with its own pattern and shape", async ({
  board,
  page,
}) => {
  await board.openChecked(SMALL);
  await board.aid("Fill all candidates");
  await board.aid("Colours");
  const [patterns, shapes] = [new Set(), new Set()];
  const mark = board.cells.nth(0).locator(".marks [data-colour]");
  for (const [place, name] of ["Orange", "Blue", "Green", "Pink"].entries()) {
    await board.cells.nth(4 + place).click();
    await board.button(name).click();
    await expect(board.cells.nth(4 + place)).toHaveAccessibleName(new RegExp(name));
    const pattern = await board.cells
      .nth(4 + place)
      .evaluate((cell) => getComputedStyle(cell).backgroundImage);
    patterns.add(pattern.replace(/(color|rgba?)\([^)]*\)/g, ""));
    await board.enter(0, "/");
    await board.button(name).click();
    await board.button("B").click();
    await expect(board.cells.nth(0)).toHaveAccessibleName(`r1c1, blank, marks A B, ${name} B`);
    shapes.add(await mark.evaluate((span) => getComputedStyle(span, "::before").clipPath));
    await page.keyboard.type("/");
  }
  expect([patterns.size, shapes.size]).toEqual([4, 4]);
  await board.button("Clear all colours").click();
  await expect(board.grid.locator("[data-colour]")).toHaveCount(0);
  await board.button("Undo").click();
  await page.reload();
  await expect(board.grid.locator("[data-colour]")).toHaveCount(5);
});

test("a link carries colours, struck marks and the bookmark", async ({ board, page }) => {
  await board.openChecked(SMALL);
  await board.aid("Fill all candidates");
  await board.enter(0, "/a/;");
  await board.aid("Bookmark");
  await board.enter(15, "a");
  await board.command("Share");
  await page.getByLabel("Link to").selectOption("The puzzle with my progress");
  await board.button("Copy link").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(link);
  await expect(board.cells.nth(15)).toHaveAccessibleName("r4c4, A, entry, since the bookmark");
  await board.button("Go back").click();
  await board.expectLine(SMALL);
  await expect(board.cells.nth(0)).toHaveAttribute("data-colour", "1");
  await board.aid("Check my entries");
  await expect(board.status).toContainText("You removed a mark that is right");
  await board.button("Put the marks back").click();
  await board.expectMarks(0, "AB");
});

test("two-candidate cells are shaded, and a double click fills a lone mark", async ({ board }) => {
  await board.openChecked(SMALL);
  await board.aid("Pairs");
  await expect.poll(() => board.where('[data-highlight="pair"]')).toEqual([0]);
  await board.aid("Fill all candidates");
  await board.tapTwice(board.cells.nth(8));
  await board.expectLine(withCell(SMALL, 8, "B"));
  await expect.poll(() => board.where('[data-highlight="pair"]')).toEqual([]);
});

test("the timer pauses the game behind a cover", async ({ board, page }) => {
  await page.clock.install({ time: 0 });
  await board.openChecked(SMALL);
  await page.clock.pauseAt(600_000);
  await board.enter(0, "a");
  await page.clock.runFor(5000);
  await page.getByRole("timer").click();
  await board.expectLine(".".repeat(16));
  await page.clock.runFor(60_000);
  await board.button("Show the board").click();
  await expect(page.getByRole("timer")).toHaveText("0:05");
  await page.keyboard.type("b");
  await board.expectLine(withCell(SMALL, 0, "B"));
});

test("a chosen theme overrides the system's, in later visits too", async ({ board, page }) => {
  const [light, dark] = ["rgb(246, 243, 236)", "rgb(22, 22, 23)"];
  await board.open(SMALL);
  for (const [colorScheme, theme, desk] of [
    ["light", "Dark", dark],
    ["dark", "Light", light],
    ["dark", "Same as the system", dark],
  ]) {
    await page.emulateMedia({ colorScheme });
    await board.command("Settings");
    await page.getByLabel("Theme").selectOption(theme);
    await page.reload();
    await board.grid.waitFor();
    await expect(page.locator("html")).toHaveCSS("background-color", desk);
  }
});

test("a win joins the times", async ({ board, page }) => {
  await SCREENS["a win"](board);
  await expect(page.getByText("Your first time for 4×4 Easy.")).toBeVisible();
  await board.button("My times").click();
  await expect(page.getByRole("row", { name: "4×4 Easy" })).toContainText(/Easy1\d:\d\d/);
});

test("a best time is deleted, once that is confirmed", async ({ board, page }) => {
  await SCREENS["the times"](board);
  const best = page.getByRole("row", { name: "4×4 Easy" }).getByRole("button").first();
  await board.tapTwice(best);
  await board.button("Keep it").click();
  await best.click();
  await board.button("Delete it").click();
  await expect(page.getByText("Finish a puzzle, and its time appears here.")).toBeVisible();
  await expect(page.getByRole("region", { name: "Times" })).toBeFocused();
  await page.reload();
  await expect(page.getByText("time is no longer in My times")).toBeVisible();
});

test("the prize code shows as far as it is known, and is copied", async ({ board, page }) => {
  await board.openChecked(SMALL);
  await board.cells.nth(13).dragTo(board.cells.nth(15));
  await board.aid("Add prize cells");
  await board.enter(15, "a");
  await expect(page.getByText("Your code so far")).toHaveText("Your code so far: C _ A");
  await board.button("Copy the code").click();
  await expect(board.status).toContainText("copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("C_A");
});

test.describe("while the dialogs are fetched", () => {
  test.use({ allowErrors: true });

  test("no key reaches the board, and Escape calls the dialog off", async ({ board, page }) => {
    const release = await board.holdBack(/later-.*js$/);
    await board.open(SMALL);
    await board.enter(0, "?a");
    await page.keyboard.press("Escape");
    const arrival = page.waitForResponse(/later-.*js$/);
    release();
    await arrival;
    await board.enter(1, "b");
    await board.expectLine(withCell(SMALL, 1, "B"));
    await expect(page.getByRole("dialog")).toBeHidden();
  });

  test("a failure is told, and play goes on", async ({ board, page }) => {
    await page.route(/later-/, (route) => route.abort());
    await board.open(SMALL);
    await board.enter(0, "a");
    await board.button("Settings").click();
    await expect(board.status).toContainText("could not be fetched");
    await board.enter(1, "b");
    await board.expectLine(`AB${SMALL.slice(2)}`);
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("symbol first writes entries and marks, once at a double tap", async ({ board }) => {
    await board.openChecked(SMALL);
    await board.setting("Symbol first", true);
    await board.button("B").tap();
    await expect(board.button("B")).toHaveAttribute("aria-pressed", "true");
    await board.tapTwice(board.cells.nth(8));
    await board.button("Marks").tap();
    for (const cell of [1, 14]) await board.cells.nth(cell).tap();
    await board.expectLine(withCell(SMALL, 8, "B"));
    for (const cell of [1, 14]) await board.expectMarks(cell, "B");
  });
});
