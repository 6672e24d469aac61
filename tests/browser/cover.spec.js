// Exact-cover problems in Watch, and the lesson.

import { addAxe, expectNoViolation } from "./axe.js";
import { corpusFile, expect, GENTLE, PHONE, test } from "./board.js";

async function openLink(board, fragment) {
  await board.page.goto(`index.html#${fragment}`);
  await expect(board.status).toContainText(/Step|steps/);
}

test("eight queens have 92 solutions, and a queen and its option light each other", async ({
  board,
  page,
}) => {
  await board.open();
  await board.button("Watch").click();
  await page.getByLabel("Puzzle to watch").selectOption("Queens");
  await page.locator(".chessboard > g").nth(6).hover();
  await expect(page.locator('.link-view [data-state][data-lit="true"]')).toHaveText("queen r2c3");
  await page.locator(".link-view").getByText("queen r1c2", { exact: true }).hover();
  await expect(page.locator(".chessboard > g").nth(1)).toHaveAttribute("data-lit", "true");
  await page.getByLabel("Size").selectOption("8 queens");
  await board.button("Count").click();
  await expect(board.status).toContainText("92 solutions");
  const text = page.getByLabel("The options of this solution");
  const first = await text.inputValue();
  await board.button("Next solution").click();
  await expect(text).not.toHaveValue(first);
  await expect(page.locator('.chessboard [data-state="forced"]')).toHaveCount(8);
});

test("the 3×20 pentominoes have 8 solutions, and a piece names its option", async ({
  board,
  page,
}) => {
  await openLink(board, "watch=pentominoes-3x20");
  await board.button("Count").click();
  await expect(board.status).toContainText("8 solutions");
  await page.locator(".pentomino").filter({ hasText: "X" }).hover();
  await expect(page.getByText(/“piece X at r\dc\d+” covers X, .* It is placed/)).toBeVisible();
});

test("a published file is opened and counted", async ({ board }) => {
  await board.open();
  await board.chooseFile(Buffer.from(corpusFile("cover/pentominoes-3x20.dlx")));
  await board.button("Count").click();
  await expect(board.status).toContainText("8 solutions");
});

test("a typed problem is refused at its line, mended, and kept through a reload", async ({
  board,
  page,
}) => {
  await board.open(GENTLE);
  await board.button("Watch").click();
  await page.getByLabel("Puzzle to watch").selectOption("Your own problem");
  await page.getByLabel("Problem text").pressSequentially("<b> c\n<b>\nq");
  await page.keyboard.press("Escape");
  await board.button("Read it").click();
  await expect(board.status).toContainText("Line 3: item q");
  await page.getByLabel("Problem text").fill("<b> c\n<b>\nc");
  await page.keyboard.press("ControlOrMeta+Enter");
  await board.button("Step").click();
  await expect(board.status).toContainText("Item “<b>” has one option left");
  await expect(page).toHaveURL(/step=1/);
  await page.reload();
  await expect(board.status).toContainText("Step 1 Item “<b>”");
  await board.button("Play").click();
  await board.expectLine(GENTLE);
});

test("a reload halfway through an edit returns to the edit", async ({ board, page }) => {
  await openLink(board, "watch=seven");
  await board.button("Edit its text").click();
  await page.getByLabel("Problem text").fill("a b\na\nb");
  await page.reload();
  await expect(page.getByLabel("Problem text")).toHaveValue("a b\na\nb");
  await board.button("Read it").click();
  await expect(page).toHaveURL(/watch=problem/);
  await page.reload();
  await expect(board.status).toContainText("Step 0");
  await expect(page.getByLabel("Problem text")).toBeHidden();
});

test("a jump back to another address leaves no dialog open over it", async ({ board, page }) => {
  await board.open(GENTLE);
  await openLink(board, "watch=seven");
  await board.command("Share");
  await page.evaluate(() => history.go(-2));
  await board.expectLine(GENTLE);
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("Share's link opens the same link of the same step", async ({ board, page, context }) => {
  await openLink(board, "watch=seven&by=link");
  await page.keyboard.type("........");
  await expect(board.status).toContainText("Unlinking “option 3” from item “G”");
  await board.button("Share").click();
  const student = await context.newPage();
  await student.goto(await page.getByLabel("The link", { exact: true }).inputValue());
  await expect(
    student.getByRole("img", { name: "option 2 and option 5 point past option 3" }),
  ).toBeVisible();
  await expect(student.locator(".listing [aria-current]")).toHaveText(
    "Cover the option’s other items.",
  );
});

for (const colorScheme of ["light", "dark"]) {
  test.describe(`the lesson, ${colorScheme}`, () => {
    test.use({ colorScheme, viewport: { width: 1024, height: 768 } });
    test.beforeEach(addAxe);

    test("is done from the keyboard, fits the window and passes axe", async ({ board, page }) => {
      test.slow();
      const press = (name) => board.button(name).press("Enter");
      const stepTo = async (keys, text) => {
        await page.keyboard.type(keys);
        await expect(board.status).toContainText(text);
      };
      const pastDeadEnd = async (text) => {
        await press("Next dead end");
        await stepTo("", "Dead end");
        await stepTo(".", text);
      };
      const tasks = [
        async () => {
          for (const name of ["3: B G", "4: C D E", "6: A F"]) await press(`Option ${name}`);
        },
        () => stepTo("........", "a solution"),
        () => pastDeadEnd("Uncovering"),
        () => pastDeadEnd("Relinking"),
        async () => {
          await stepTo(".", "Trying");
          await press("Compare");
        },
        async () => {
          await page.locator(".link-view").press("ArrowDown");
          await expect(page.getByText("“queen r1c1” covers row1, col1")).toBeVisible();
          await page.getByLabel("Size").selectOption("8 queens");
          await press("Count");
        },
        async () => {
          await page.locator(".matrix canvas").first().press("ArrowDown");
          await press("Next guess");
        },
        async () => {
          await pastDeadEnd("Learned");
          await press("Compare");
        },
        async () => {
          await stepTo("..", "Step 2");
          await press("Solve");
        },
        async () => {
          await stepTo("..", "Step 2");
          await press("Count");
          await expect(board.status).toContainText("4,860 solutions", { timeout: 60_000 });
        },
        async () => {
          for (let probe = 0; probe < 5; probe++) await press("Probe");
          await stepTo("", "Probe 5");
          await press("To the end");
        },
      ];
      await board.open();
      await page.keyboard.type("?");
      await press("Take the lesson on Dancing Links");
      const lesson = page.getByRole("region", { name: "The lesson" });
      for (const [at, task] of tasks.entries()) {
        await expect(lesson).toContainText(`${at + 1} of 11`);
        await expect(lesson).toContainText("Try it");
        await expect(board.status).toContainText(/Step 0|Step 150|Cover each/);
        await task();
        await expect(lesson.locator('[data-done="true"]')).toBeVisible();
        await page.keyboard.press("Escape");
        await expect(page.locator(".scene")).toBeInViewport({ ratio: 0.99 });
        await expectNoViolation(page, `page ${at + 1}`);
        await page.keyboard.type(">");
      }
      await press("Close the lesson");
      await page.getByLabel("Puzzle to watch").selectOption("Your own problem");
      await expectNoViolation(page, "the editor");
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("each page of the lesson opens with its task, its status and its controls in view", async ({
    board,
    page,
  }) => {
    await page.goto("index.html#lesson=1");
    for (let number = 2; number <= 11; number++) {
      await board.button("Skip this page").tap();
      await expect(page.locator(".guide h2")).toContainText(`${number} of 11`);
      await expect(page.locator(".guide .task")).toBeInViewport({ ratio: 0.99 });
      await expect(board.button("Step")).toBeInViewport({ ratio: 0.99 });
      await expect(board.status).toBeInViewport({ ratio: 0.99 });
      // A trial tap fails if anything covers its target.
      await board.status.tap({ trial: true });
    }
  });

  test("what a task is about is in view, and not under the controls", async ({ board, page }) => {
    const expectUncovered = async (locator) => {
      await expect(locator).toBeInViewport({ ratio: 0.99 });
      const [own, status] = [await locator.boundingBox(), await board.status.boundingBox()];
      expect(own.y + own.height).toBeLessThan(status.y);
    };
    await openLink(board, "lesson=5");
    await board.button("Compare").tap();
    await expectUncovered(page.locator(".comparison table").first());
    await board.button("Skip this page").tap();
    await expect(page.getByLabel("Size")).toBeInViewport({ ratio: 0.99 });
    await board.button("Skip this page").tap();
    await expectUncovered(page.locator(".matrix"));
    await openLink(
      board,
      `watch=packing-${Array(8).fill("1111111111").join("_")}-FILNPTUVWXYZilost&search=textbook`,
    );
    await board.button("Count").tap();
    await expect(board.button("Stop")).toBeInViewport();
  });
});

test("a link to the puzzle that is being watched leaves its matrix alive", async ({
  board,
  page,
}) => {
  const panel = () =>
    page
      .locator(".matrix canvas")
      .first()
      .evaluate((canvas) => canvas.toDataURL());
  await openLink(board, `p=${GENTLE}&watch=sudoku`);
  await expect(board.status).toContainText("Step 0");
  await openLink(board, `p=${GENTLE}&watch=sudoku&step=20`);
  await expect(board.status).toContainText("Step 20");
  const before = await panel();
  await board.button("To the end").click();
  await expect(board.status).toContainText("One solution");
  await expect.poll(panel).not.toBe(before);
});

test("a problem too large to keep says so", async ({ board, page }) => {
  await board.open();
  await board.chooseFile(Buffer.from(`${"// A remark\n".repeat(300_000)}a b | x\na x\nb\n`));
  await expect(page.getByText("This problem is too large to keep")).toBeVisible();
});

test("a row of the lesson's first matrix can be pressed", async ({ board, page }) => {
  await page.goto("index.html#lesson=1");
  for (const row of [2, 3, 5]) await page.locator(".link-view [data-state]").nth(row).click();
  await expect(board.status).toContainText("An exact cover");
});

test("in a low window, the lesson's panels are still large", async ({ board, page }) => {
  await page.setViewportSize({ width: 1024, height: 640 });
  await openLink(board, "lesson=7");
  expect((await page.locator(".matrix canvas").first().boundingBox()).width).toBeGreaterThan(100);
});

test("a click on the tree goes to that moment, and the newest guess is listed first", async ({
  board,
  page,
}) => {
  await openLink(board, "watch=queens-4&step=99");
  await expect(page.locator(".search-tree")).toContainText("16 placements. Solutions: 2.");
  const tree = page.getByRole("slider", { name: /The search tree/ });
  const { height, width } = await tree.boundingBox();
  await tree.click({ position: { x: 0.4 * width, y: height - 4 } });
  await expect(
    page.locator('.chessboard :is([data-state="forced"], [data-state="guess"])'),
  ).toHaveCount(4);
  await tree.press("ArrowRight");
  await expect(board.status).toContainText("queen r1c3");
  await openLink(board, "watch=queens-12&step=5");
  const guesses = page.getByRole("list", { name: "Open guesses" }).locator("li b");
  await expect(guesses).toHaveCount(5);
  await expect(guesses.last()).toHaveText("queen r1c1");
});

test("a tray is drawn, its pieces chosen, and its packings counted with and without copies", async ({
  board,
  page,
}) => {
  await openLink(board, "watch=seven");
  await page.getByLabel("Puzzle to watch").selectOption("Pack your own tray");
  await board.button("Clear the tray").click();
  for (const name of ["Count", "Done"]) await expect(board.button(name)).toBeDisabled();
  const square = (row, col) => page.locator(".packing figure rect").nth(12 * row + col);
  for (const row of [2, 3, 4]) {
    await square(row, 3).hover();
    await page.mouse.down();
    for (const col of [4, 5, 6, 7]) await square(row, col).hover();
    await page.mouse.up();
  }
  await expect(page.getByText("15 in the tray, and 60 in the pieces")).toBeVisible();
  await page.getByLabel("Leave out symmetric copies").check();
  await board.button("Count").click();
  await expect(board.status).toContainText("7 solutions");
  await expect(page).toHaveURL(/-reduced/);
  await page.reload();
  await board.button("Change").click();
  await page.getByLabel("Leave out symmetric copies").uncheck();
  await board.button("Count").click();
  await expect(board.status).toContainText("28 solutions");
  await board.button("Change").click();
  for (const piece of "FILNPT") await board.button(`Piece ${piece}, of 5 squares`).click();
  await board.button("Count").click();
  await expect(board.status).toContainText("No solution");
});

test("a long count is shared among workers, and comes out the same", async ({ board, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 }),
  );
  await openLink(board, "watch=pentominoes-6x10");
  await board.button("Count").click();
  await expect(board.status).toContainText("9,356 solutions", { timeout: 60_000 });
  expect(page.workers().length).toBeGreaterThan(3);
});

test("Watch prints what it shows, and not the game behind it", async ({ board, page }) => {
  await openLink(board, "watch=queens-6&step=9");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".chessboard")).toBeVisible();
  await expect(page.locator(".paper, .transport").filter({ visible: true })).toHaveCount(0);
});
