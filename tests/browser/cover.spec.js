// Exact-cover problems in Watch, and the lesson.

import { addAxe, expectNoViolation } from "./axe.js";
import { corpusFile, expect, GENTLE, PHONE, test } from "./board.js";

async function openLink(board, fragment) {
  await board.page.goto(`index.html#${fragment}`);
  await expect(board.status).toContainText("Step");
}

test("eight queens have 92 solutions, and a queen and its option light each other", async ({
  board,
  page,
}) => {
  await board.open();
  await board.button("Watch").click();
  await page.getByLabel("Puzzle to watch").selectOption("Queens");
  await page.locator(".chessboard > g").nth(6).hover();
  await expect(page.locator('.link-view [data-state][data-lit="true"]')).toHaveText("option 7");
  await page.locator(".link-view").getByText("option 2", { exact: true }).hover();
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
  await expect(page.getByText(/Option \d+ covers X, .* It is placed/)).toBeVisible();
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
        () => press("Compare"),
        async () => {
          await page.locator(".link-view").press("ArrowDown");
          await expect(page.getByText("Option 1 covers row1, col1")).toBeVisible();
          await page.getByLabel("Size").selectOption("8 queens");
          await press("Count");
        },
        () => press("Next guess"),
        async () => {
          await pastDeadEnd("Learned");
          await press("Compare");
        },
      ];
      await board.open();
      await page.keyboard.type("?");
      await press("Take the lesson on Dancing Links");
      const lesson = page.getByRole("region", { name: "The lesson" });
      for (const [at, task] of tasks.entries()) {
        await expect(lesson).toContainText(`${at + 1} of 8`);
        await expect(lesson).toContainText("Try it");
        await expect(board.status).toContainText(/Step 0|Cover each/);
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
    for (let number = 2; number <= 8; number++) {
      await board.button("Skip this page").tap();
      await expect(page.locator(".guide h2")).toContainText(`${number} of 8`);
      await expect(page.locator(".guide .task")).toBeInViewport({ ratio: 0.99 });
      await expect(board.button("Step")).toBeInViewport({ ratio: 0.99 });
      await expect(board.status).toBeInViewport({ ratio: 0.99 });
      // A trial tap fails if anything covers its target.
      await board.status.tap({ trial: true });
    }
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
