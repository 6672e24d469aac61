// A board in a page of another origin, from the snippet that Share gives.

import { addAxe, expectNoViolation } from "./axe.js";
import {
  BLANK,
  Board,
  test as base,
  expect,
  GENTLE,
  KILLER,
  SMALL,
  SMALL_SOLVED,
  withCell,
} from "./board.js";
import { serve, startHost } from "./host.js";

const test = base.extend({
  /** Shows the HTML in a column of a blog, and gives the board inside it. */
  blog: async ({ page }, use) => {
    const files = new Map();
    // Its port makes it another origin. A test's private window gives another site's frame no storage.
    const { stop, url } = await serve(files, "/", "localhost");
    await use(async (html, width = 700) => {
      files.set(
        "index.html",
        `<!doctype html><link rel="icon" href="data:,"><div style="width: ${width}px">${html}</div>`,
      );
      await page.goto(url);
      const embedded = new Board(page, page.frameLocator("iframe"));
      await embedded.grid.waitFor();
      return embedded;
    });
    stop();
  },
});

async function snippetOf(board, { offersHints = true } = {}) {
  await board.command("Share");
  await board.button("Embed").click();
  await board.page.getByLabel("Offer hints").setChecked(offersHints);
  await board.button("Copy the snippet").click();
  return board.page.evaluate(() => navigator.clipboard.readText());
}

const frameOf = (page) => page.frames()[1];

test("it is played with the keypad, marks, Undo and Hint, and kept across a reload", async ({
  blog,
  board,
  page,
}) => {
  await board.openChecked(SMALL);
  await board.enter(0, "b");
  const snippet = await snippetOf(board);
  let embedded = await blog(snippet);
  await embedded.expectLine(SMALL);
  await embedded.cells.nth(1).click();
  for (const name of ["Marks", "A", "B"]) await embedded.button(name).click();
  await embedded.expectMarks(1, "AB");
  for (const name of ["Marks", "A", "Undo", "B"]) await embedded.button(name).click();
  await embedded.expectLine(withCell(SMALL, 1, "B"));

  embedded = await blog(snippet);
  await embedded.expectLine(withCell(SMALL, 1, "B"));
  await embedded.tellHint();
  await embedded.button("Apply").click();
  for (const cell of await embedded.where("[data-kind=blank]"))
    await embedded.enter(cell, SMALL_SOLVED[cell]);
  await expect(embedded.status).toContainText("You solved it");

  const [full] = await Promise.all([
    page.waitForEvent("popup"),
    frameOf(page).getByRole("link", { name: "Open in the full page" }).click(),
  ]);
  await new Board(full).expectLine(SMALL_SOLVED);
});

test("its prize cells outlast Undo, and its entries a reload", async ({ blog, board, page }) => {
  await board.openChecked(SMALL);
  await board.cells.nth(1).click();
  await board.aid("Add prize cells");
  const snippet = await snippetOf(board);
  let embedded = await blog(snippet);
  await expect(embedded.button("Undo")).toBeDisabled();
  await expect(frameOf(page).getByRole("link")).toHaveAttribute("href", /progress=/);
  await embedded.cells.nth(0).click();
  await page.keyboard.press("ControlOrMeta+z");
  await embedded.enter(1, "b");

  embedded = await blog(snippet);
  await embedded.expectLine(withCell(SMALL, 1, "B"));
  await expect(frameOf(page).locator(".code")).toHaveText("B");
  // The same clues without the prize cells are another puzzle's game.
  embedded = await blog(snippet.replace(/&amp;progress=[\w-]+/, ""));
  await embedded.expectLine(SMALL);
});

test("Hint does not ask the reader to mend a puzzle that was published with a typo", async ({
  blog,
  board,
}) => {
  await board.open("AB....C....D....");
  const embedded = await blog(await snippetOf(board));
  await embedded.button("Hint").click();
  await expect(embedded.status).toContainText("The fault is in the puzzle as published");
});

test("no button, key or paste solves it or changes its puzzle", async ({ blog, board, page }) => {
  await board.openChecked(GENTLE);
  const embedded = await blog(await snippetOf(board, { offersHints: false }));
  await embedded.cells.nth(BLANK).click();
  await expect(
    frameOf(page).getByRole("button", { name: /Solve|Hint|More|Edit|Watch/ }),
  ).toHaveCount(0);
  for (const key of ["ControlOrMeta+Enter", "F2", "F8", "?", "Escape", "ControlOrMeta+v"])
    await page.keyboard.press(key);
  await expect(embedded.status).toContainText("Select a cell");
  await embedded.expectLine(GENTLE);
  await embedded.enter(GENTLE.search(/\w/), "a");
  await expect(embedded.status).toContainText("It cannot be changed");
});

test("the page's own solved game does not show through, on the same origin", async ({
  board,
  page,
}) => {
  await board.open(SMALL);
  await board.solve(SMALL);
  const moves = async () => Object.values(await board.saved()).map((game) => game.moves);
  const before = await moves();
  await page.goto(`embed.html#p=${SMALL}`);
  await board.expectLine(SMALL);
  await board.enter(0, "a");
  expect(await moves()).toEqual(before);
});

test("it plays on where storage is refused", async ({ blog, board, page }) => {
  await board.openChecked(SMALL);
  const snippet = await snippetOf(board);
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Refused", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get });
  });
  const embedded = await blog(snippet, 320);
  await embedded.enter(0, "a");
  await embedded.expectLine(withCell(SMALL, 0, "A"));
  await expect(frameOf(page).getByText("Not saved")).toBeInViewport({ ratio: 1 });
  await embedded.button("Undo").click();
  await embedded.expectLine(SMALL);
});

test("it plays in a sandbox, if the site's host lets any origin fetch its files", async ({
  blog,
}) => {
  const { stop, url } = await startHost("/");
  const embedded = await blog(
    `<iframe src="${url}embed.html#p=${SMALL}" sandbox="allow-scripts" width="320" height="620"></iframe>`,
  );
  await embedded.enter(0, "a");
  await embedded.expectLine(withCell(SMALL, 0, "A"));
  stop();
});

for (const width of [320, 480, 600, 700]) {
  test(`all its controls are in view in a ${width} px column`, async ({ blog, board, page }) => {
    for (const puzzle of [GENTLE, KILLER, ".".repeat(625)]) {
      await board.open(puzzle);
      const embedded = await blog(await snippetOf(board), width);
      await embedded.cells.last().click();
      const outside = await frameOf(page).evaluate(() =>
        [...document.querySelectorAll("button, a, .grid, .status")]
          .filter((each) => {
            const { left, right, bottom } = each.getBoundingClientRect();
            return left < 0 || right > innerWidth || bottom > innerHeight;
          })
          .map((each) => each.outerHTML.slice(0, 60)),
      );
      expect(outside).toEqual([]);
      expect(await frameOf(page).evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
}

test("a link that is cut short gets its cause, and a sound one passes axe", async ({
  board,
  page,
}) => {
  await addAxe({ page });
  await page.goto(`embed.html#p=${GENTLE.slice(0, 200)}`);
  await expect(page.getByRole("alert")).toContainText("has 200 cells");
  await page.goto(`embed.html#p=${SMALL}&hints=1`);
  await board.tellHint();
  await expectNoViolation(page, "an embedded hint");
});
