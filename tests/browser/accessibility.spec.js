import { addAxe, expectNoViolation } from "./axe.js";
import { expect, GENTLE, SMALL, test, withCell } from "./board.js";
import { TOOLS, SCREENS as WAYS } from "./screens.js";

const SCREENS = { desk: { width: 1366, height: 768 }, phone: { width: 360, height: 640 } };

for (const [colorScheme, screen] of [
  ["light", "desk"],
  ["dark", "desk"],
  ["light", "phone"],
]) {
  test.describe(`axe, ${colorScheme}, ${screen}`, () => {
    test.use({ colorScheme, viewport: SCREENS[screen] });
    test.beforeEach(addAxe);
    test.slow();

    // A 4×4 has every colour that a 16×16 has, and takes axe a fraction of the time.
    test("finds nothing in any mode", async ({ board, page }) => {
      await board.openChecked(SMALL);
      await board.aid("Fill all candidates");
      await board.enter(0, "b*/");
      await board.showAids();
      await expectNoViolation(page, "More");
      await board.button("Check my entries").click();
      await expectNoViolation(page, "Play");
      await board.button("Solve").click();
      await expectNoViolation(page, "a question");
      await page.keyboard.press("Escape");
      await board.button("Undo").click();
      for (const text of ["again", "single", "Apply"]) {
        await board.button("Hint").click();
        await expect(page.getByText(text).first()).toBeVisible();
      }
      await expectNoViolation(page, "a hint");
      await board.aid("Walk through it");
      await expect(page.getByText("shows them one at a time")).toBeVisible();
      await expectNoViolation(page, "a walk");
      await board.button("Watch").click();
      await board.button("Step").click();
      await expectNoViolation(page, "Watch");
      await board.button("Compare").click();
      await expectNoViolation(page, "the comparison");
      await board.button("Edit").click();
      await board.enter(0, "9");
      await expectNoViolation(page, "a key outside the alphabet");
      await page.keyboard.press("Backspace");
      await board.enter(0, "c");
      await expect(board.status).toContainText("No solution");
      await expectNoViolation(page, "repairs");
      await board.paste(`${withCell(GENTLE, 0, ".")}\n${GENTLE}`);
      await board.solve(GENTLE);
      await expectNoViolation(page, "a list, and a solution");
      await board.paste("no puzzle");
      await expect(board.status).toContainText("could not be read");
      await expectNoViolation(page, "a refused text");
    });

    for (const [name, show] of Object.entries(TOOLS))
      test(`finds nothing in ${name}`, async ({ board, page }) => {
        await show(board);
        await expectNoViolation(page, name);
      });

    test("finds nothing around a picture", async ({ board, page }) => {
      for (const name of Object.keys(WAYS).filter((each) => each.startsWith("a picture"))) {
        await WAYS[name](board);
        await expectNoViolation(page, name);
      }
    });

    test("finds nothing in any dialog", async ({ board, page }) => {
      await page.addInitScript(() => localStorage.setItem("hexadoku:game:bad", "{"));
      await board.open(SMALL);
      await expectNoViolation(page, "the ways in");
      await board.enter(0, "a");
      await expectNoViolation(page, "a banner");
      for (const name of ["New", "Open", "My puzzles", "Share", "Print", "Settings", "Help"]) {
        await board.command(name);
        await expectNoViolation(page, name);
        await page.keyboard.press("Escape");
      }
      await board.button("Edit").click();
      await board.button("Change the rules").click();
      await page.getByLabel("Jigsaw regions").check();
      await expectNoViolation(page, "Rules");
    });
  });
}

test("? lists the keys, and the focus comes back", async ({ board, page }) => {
  await board.open();
  await board.enter(3, "?");
  await expect(page.getByRole("row", { name: / Marks on or off/ })).toContainText("/");
  await page.keyboard.press("Escape");
  await expect(board.cells.nth(3)).toBeFocused();
});

test("rows are named by their numbers, and Help has headings", async ({ board, page }) => {
  await board.open(SMALL);
  await expect(board.grid.getByRole("row").nth(2)).toHaveAccessibleName("Row 3");
  await board.command("Help");
  await expect(page.getByRole("heading", { name: "The names of cells" })).toBeVisible();
  await expect(page.getByText("r6c16 means row 6, column 16")).toBeVisible();
});

test("in forced colours the selection and a pressed button still show", async ({ board, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await board.open();
  await board.enter(3, "/");
  await expect(board.cells.nth(3)).toHaveCSS("box-shadow", /inset/);
  await expect(board.button("Marks")).toHaveCSS("outline-style", "solid");
});
