import { ANY, expect, GENTLE, KILLER, PHONE, SPARSE, solves, TWOFOLD, test } from "./board.js";
import { openAt } from "./positions.js";

test("clues are locked in Play, and entries are distinct", async ({ board, page }) => {
  const [clue, blank] = [GENTLE.search(/[A-P]/), GENTLE.indexOf(".")];
  await board.open(GENTLE);
  await board.cells.nth(clue).click();
  await page.keyboard.press("Delete");
  await expect(board.status).toContainText("That is a clue");
  await board.expectLine(GENTLE);
  await board.cells.nth(blank).click();
  await page.keyboard.type("ab");
  await expect(board.cells.nth(blank)).toHaveAttribute("data-value", "B");
  expect(await board.where('[data-kind="entry"]')).toEqual([blank]);
});

test("each press of Hint tells more, and Apply is one undoable move", async ({ board, page }) => {
  await board.open(GENTLE);
  await board.button("Hint").click();
  await expect(board.status).toContainText("Look at the highlighted box");
  expect(await board.where('[data-highlight="base"]')).toHaveLength(16);
  await board.button("Hint").click();
  await expect(board.status.locator("strong")).toHaveText(
    /^Where can \w go in the highlighted box/,
  );
  await expect(board.status).toContainText("Hidden single");
  await expect(board.button("Apply")).toBeHidden();
  await page.getByText("About this technique").click();
  await expect(page.getByText("must hold every symbol")).toBeVisible();
  await expect(page.getByRole("figure")).toContainText(/So row \d, column \d is \d/);
  await board.button("Hint").click();
  await board.expectLine(GENTLE);

  const [, row, col, symbol] = (await board.status.textContent()).match(
    /Row (\d+), column (\d+) is (\w)/,
  );
  await expect(page.getByRole("region", { name: "The step" })).not.toContainText("is the cell in");
  const cell = board.cells.nth((row - 1) * 16 + (col - 1));
  await board.status.getByText(`Row ${row}, column ${col}`).hover();
  await expect(cell).toHaveAttribute("data-highlight", "pointed");
  await board.button("Apply").click();
  await expect(cell).toHaveAttribute("data-value", symbol);
  await board.button("Undo").click();
  await board.expectLine(GENTLE);
});

test("a wrong entry is reported first, and shown on request", async ({ board, page }) => {
  await board.open("A..D..A..A..D.B.");
  await board.cells.nth(4).click();
  await page.keyboard.type("b");
  expect(await board.where("[aria-invalid]")).toEqual([]);
  await board.button("Hint").click();
  await expect(board.status).toContainText("One of your entries is wrong");
  expect(await board.where('[data-flag="wrong"]')).toEqual([]);
  await board.button("Hint").click();
  await expect(board.status).toContainText("row 2, column 1");
  expect(await board.where('[data-flag="wrong"]')).toEqual([4]);
});

test("a puzzle without one solution gets the reason, and its diagnosis", async ({
  board,
  page,
}) => {
  await board.open(TWOFOLD);
  await board.button("Hint").click();
  await expect(board.status).toContainText("No hint: several solutions");
  await board.open("ABCDCDABBADCDC.B");
  await board.button("Hint").click();
  await expect(board.status).toContainText("No hint: no solution");
  await expect(
    page.getByText("The B in row 4, column 4 would fit in row 4, column 3"),
  ).toBeVisible();
});

test("where only singles are left, skipping them does not show the solution", async ({ board }) => {
  await board.openChecked(GENTLE);
  await board.aid("Walk through it");
  await expect(board.status).toContainText(/\d+ steps\./);
  await board.button("Next step").click();
  await board.button("Skip the singles").click();
  await board.expectLine(GENTLE);
  await expect(board.status).toContainText("Only singles are left");
});

test("a walk changes nothing until asked, and applied removals are remembered", async ({
  board,
  page,
}) => {
  const step = page.getByRole("region", { name: "The step" });
  await board.open(SPARSE);
  await expect(board.status).toContainText(/One solution · (Medium|Hard|Expert|Extreme)/);
  await board.aid("Walk through it");
  await expect(board.status).toContainText(/\d+ steps\./);
  await board.button("Next step").click();
  await board.button("Next step").click();
  await board.button("Previous step").click();
  await expect(step).toContainText(/Step 1 of \d+(?! so far|\d)/);
  await board.expectLine(SPARSE);
  await board.button("Skip the singles").click();
  await expect(board.status).toContainText("cannot be");
  expect(Object.values(await board.saved()).flatMap(({ moves }) => moves)).toEqual([]);
  await board.button("Play on from here").click();

  await board.tellHint();
  const first = await board.status.textContent();
  expect(first).toContain("cannot be");
  await board.button("Apply").click();
  await page.keyboard.press("Escape");
  await board.tellHint();
  await expect(board.status).not.toHaveText(first);
  await board.button("Undo").click();
  await board.tellHint();
  await expect(board.status).toHaveText(first);
});

test("hints alone finish a puzzle", async ({ board }) => {
  const puzzle = "..CDCDABBADCDC..";
  await board.open(puzzle);
  for (let blanks = 4; blanks > 0; blanks--) {
    await board.tellHint();
    await board.button("Apply").click();
  }
  await expect(board.status).toContainText("You solved it");
  expect(solves(puzzle, await board.line())).toBe(true);
});

/** Runs in the page. The buttons of a step that are cut off or covered, once its words are scrolled. */
function buttonsOutOfSight() {
  document.querySelector(".lesson-text").scrollTo(0, 1e4);
  const buttons = [
    ...document.querySelectorAll(".lesson-controls button, .browsing-controls button"),
  ];
  const isInSight = (button) => {
    const { left, right, top, bottom } = button.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const edges = [
      [left + 1, y],
      [right - 1, y],
      [x, top + 1],
      [x, bottom - 1],
    ];
    return edges.every((point) => button.contains(document.elementFromPoint(...point)));
  };
  const hidden = buttons.filter((button) => !isInSight(button));
  return [
    ...hidden.map((button) => button.ariaLabel ?? button.textContent),
    ...(buttons.length === 0 ? ["no buttons"] : []),
    ...(scrollY > 8 ? ["the page has scrolled"] : []),
  ];
}

const WINDOWS = {
  "index.html": [
    [360, 640],
    [390, 664],
    [360, 780],
    [740, 360],
    [1280, 720],
  ],
  "embed.html": [
    [280, 620],
    [360, 620],
    [700, 620],
  ],
};

for (const language of ["en", "de"])
  test.describe(`a step's buttons are in view, in ${language}`, () => {
    test.use({ ...PHONE, language });

    async function expectInSight(page, when, file = "index.html") {
      for (const [width, height] of WINDOWS[file]) {
        await page.setViewportSize({ width, height });
        await expect
          .poll(() => page.evaluate(buttonsOutOfSight), `${when}, at ${width}×${height}`)
          .toEqual([]);
      }
      await page.setViewportSize(PHONE.viewport);
    }

    const HINTS = {
      "a single": (board, file) => board.page.goto(`${file}#p=${GENTLE}&hints=1`),
      "a killer's hint": (board, file) => board.page.goto(`${file}#p=${KILLER}&hints=1`),
      "a chain": (board, file) => {
        const goto = (url) => board.page.goto(`${url.replace("index.html", file)}&hints=1`);
        return openAt({ grid: board.grid, page: { goto } }, "forcing-chain");
      },
    };
    for (const file of Object.keys(WINDOWS))
      for (const [name, open] of Object.entries(HINTS))
        test(`at each depth of ${name}, in ${file}`, async ({ board, page }) => {
          await open(board, file);
          // With a cell selected, the magnifier keeps its place.
          await board.cells.first().tap();
          await board.control("hint").tap();
          await board.expectStatus("hinting-press-again");
          for (const depth of ["where to look", "the technique"]) {
            await expectInSight(page, depth, file);
            await board.control("hint").tap();
          }
          await expect(board.control("apply")).toBeVisible();
          await expectInSight(page, "the reason", file);
          if (name !== "a chain") return;
          for (const next of ["hinting-next-link", "hinting-conclude"]) {
            await board.control(next).tap();
            await expectInSight(page, next, file);
          }
        });

    test("in the walk and the list of steps", async ({ board, page }) => {
      await openAt(board, "forcing-chain");
      for (const [aid, count] of [
        ["aid-walk", "walk-length"],
        ["aid-survey", "survey-count"],
      ]) {
        await board.aid(board.t(aid));
        await board.expectStatus(count, { count: ANY });
        for (const next of ["study-next", "hinting-conclude"]) {
          await board.control(next).tap();
          await expectInSight(page, `${aid}, ${next}`);
        }
        await board.control("study-back").tap();
      }
    });
  });
