import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { addAxe, expectNoViolation } from "./axe.js";
import {
  BLANK,
  expect,
  GENTLE,
  PHONE,
  SMALL,
  SMALL_SOLVED,
  solves,
  TWOFOLD,
  test,
  withCell,
} from "./board.js";
import { layoutFaults } from "./layout.js";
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

test.beforeEach(addAxe);

test("a first visit shows a puzzle, its verdict and the ways in", async ({ board, page }) => {
  await board.openChecked();
  const ways = page.getByRole("group", { name: "Another puzzle" });
  for (const [name, title] of [
    ["Open", "Open a puzzle"],
    ["New", "A new puzzle"],
  ]) {
    await ways.getByRole("button", { name }).click();
    await expect(page.getByRole("dialog", { name: title })).toBeVisible();
    await page.keyboard.press("Escape");
  }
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

const boxesOf = (...things) => Promise.all(things.map((each) => each.boundingBox()));

for (const [width, height] of [
  [1280, 720],
  [1440, 900],
]) {
  test.describe(`the aids at ${width}×${height}`, () => {
    test.use({ viewport: { width, height } });

    test("take More's place, and stay put as details come and go", async ({ board, page }) => {
      const places = () =>
        boxesOf(
          ...["Pairs", "Bookmark", "Add prize cells", "Reveal this cell"].map((name) =>
            board.button(name),
          ),
        );
      await board.openChecked(GENTLE);
      await board.enter(BLANK, "/a");
      await page.evaluate(() => document.fonts.ready);
      const before = await places();
      for (const name of ["Zoom in", "Bookmark", "Remove the bookmark", "Hint"]) {
        await board.button(name).click();
        await expect(board.button("More")).toBeHidden();
        expect(await places(), name).toEqual(before);
      }
      await expectNoViolation(page, "the aids");
    });

    for (const name of ["a first visit", "a chain", "a list of puzzles", "repairs", "a win"])
      test(`give way to ${name}, and can still be reached`, async ({ board, page }) => {
        await SCREENS[name](board);
        const aids = page.getByRole("region", { name: "Help with this puzzle" });
        const gap = async () => {
          const [details, foot] = await boxesOf(
            page.locator(".details"),
            aids.or(board.button("More")),
          );
          return Math.round(foot.y - details.y - details.height);
        };
        await expect.poll(gap).toBeGreaterThanOrEqual(0);
        if (await aids.isVisible())
          expect(
            await page.locator(".details").evaluate((box) => box.scrollHeight - box.clientHeight),
          ).toBe(0);
        await board.aid("Colours");
        await expect(page.getByRole("group", { name: "Colours" })).toBeInViewport();
      });
  });
}

test("a short window keeps More in the row", async ({ board, page }) => {
  await page.setViewportSize({ width: 1280, height: 600 });
  await board.openChecked(GENTLE);
  await expect(board.button("Pairs")).toBeHidden();
  const [more, hint] = await boxesOf(board.button("More"), board.button("Hint"));
  expect(more.y).toBe(hint.y);
});

test("the panel offers only what applies, and nothing twice", async ({ board }) => {
  await board.open(TWOFOLD);
  await board.expectStatus("verdict-multiple");
  await board.page.setViewportSize({ width: 1920, height: 1080 });
  await expect(board.button("Fill all candidates")).toBeVisible();
  for (const name of ["Check my entries", "Walk through it", "Start again", "Pause"])
    await expect(board.button(name)).toBeHidden();
  await board.setting(board.t("settings-timer"), false);
  await expect(board.button("Pause")).toBeVisible();
});

test("a stray click reveals nothing, and after an aid the keys are the board's", async ({
  board,
}) => {
  await board.openChecked(GENTLE);
  await board.enter(BLANK, "a");
  await board.tapTwice(board.button("Reveal this cell"));
  await board.button("Keep playing").click();
  await board.expectLine(withCell(GENTLE, BLANK, "A"));
  await board.button("Start again").press("Enter");
  await board.expectLine(GENTLE);
  await expect(board.cells.nth(BLANK)).toBeFocused();
});

for (const [name, device] of Object.entries({ "a desktop": {}, "a phone": PHONE }))
  test.describe(`Redo on ${name}`, () => {
    test.use(device);

    test("comes and goes, moves nothing, and outlasts a press too many", async ({
      board,
      page,
    }) => {
      const redo = board.button("Redo");
      const places = () =>
        boxesOf(...["Hint", "Undo", "Delete", "A"].map((each) => board.button(each)));
      await board.openChecked(SMALL);
      await board.enter(0, "a");
      await page.evaluate(() => document.fonts.ready);
      await expect(redo).toBeHidden();
      const before = await places();
      await board.button("Undo").click();
      await expect(redo).toBeInViewport({ ratio: 1 });
      expect(await places()).toEqual(before);
      await board.tapTwice(redo);
      await expect(redo).toBeDisabled();
      await board.expectLine(withCell(SMALL, 0, "A"));
      await board.cells.nth(1).click();
      await expect(redo).toBeHidden();
      await board.button("Undo").click();
      await redo.press("Enter");
      await expect(redo).toBeDisabled();
      await expect(redo).toBeFocused();
    });
  });

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const language of readdirSync("locales"))
    test.describe(language, () => {
      test.use({ language });

      test("Play has one row of seven buttons, with labels of 12 px or more", async ({
        board,
        page,
      }) => {
        await SCREENS["a game"](board);
        const row = await page
          .getByRole("group", { name: board.t("shell-actions") })
          .getByRole("button")
          .evaluateAll((buttons) =>
            buttons.map((each) => [
              each.offsetTop,
              Number.parseFloat(getComputedStyle(each).fontSize) >= 12,
            ]),
          );
        expect(row).toEqual(Array(7).fill([0, true]));
      });
    });

  test("More chooses what the magnifier shows, and leaves a hint open", async ({ board, page }) => {
    await SCREENS["a game"](board);
    await board.button("Hint").click();
    await board.aid("Magnify the row");
    await expect(board.status).toContainText("The magnifier shows the row");
    await expect(board.button("Close the hint")).toBeVisible();
    await board.button("More").click();
    await expect(board.button("Magnify the row")).toHaveAttribute("aria-pressed", "true");
    await expectNoViolation(page, "More");
  });

  test("Redo and a hint's Close do not cover each other", async ({ board, page }) => {
    await SCREENS["a game"](board);
    await board.button("Undo").click();
    await board.tellHint();
    expect(await page.evaluate(layoutFaults)).toEqual([]);
  });

  test("the rules' error and main button are in view", async ({ board, page }) => {
    await SCREENS.Rules(board);
    await page.locator("#regions-text").fill("AB");
    await page.getByRole("heading", { name: "Rules" }).scrollIntoViewIfNeeded();
    await expect(page.locator(".fault")).not.toBeEmpty();
    for (const each of [page.locator(".fault"), board.button("Use these rules")])
      await expect(each).toBeInViewport({ ratio: 1 });
  });

  for (const name of [
    "a mix in New",
    "the techniques",
    "the dialog open",
    "the dialog share",
    "the dialog print",
  ])
    test(`the main button of ${name} is in view`, async ({ board, page }) => {
      await SCREENS[name](board);
      await expect(page.locator("dialog .primary")).toBeInViewport({ ratio: 1 });
    });
});

test("generated content with a text for screen readers has a plain fallback", () => {
  const folder = join(SITE, "assets");
  const sheets = readdirSync(folder).filter((name) => name.endsWith(".css"));
  const rules = sheets.flatMap((name) => readFileSync(join(folder, name), "utf8").split("}"));
  const generated = rules.filter((rule) => rule.includes("content:attr("));
  expect(generated).not.toEqual([]);
  // Safari before 17.4 drops a declaration that has the slash.
  expect(generated.filter((rule) => !/content:attr\([^)]*\)(;|$)/.test(rule))).toEqual([]);
});

for (const language of ["en", "de"])
  test.describe(`a small phone, in ${language}`, () => {
    test.use({ ...PHONE, language });

    test("has the whole finish in view, and its keypad again after Undo", async ({ board }) => {
      await SCREENS["a win"](board);
      for (const id of ["next-puzzle", "times-title", "command-today", "command-open"])
        await expect(board.control(id)).toBeInViewport({ ratio: 1 });
      await board.control("undo").tap();
      await board.button(SMALL_SOLVED[15]).tap();
      await expect(board.control("next-puzzle")).toBeVisible();
    });
  });
