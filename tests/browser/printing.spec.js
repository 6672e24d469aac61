import { BLANK, expect, GENTLE, solves, test, withCell } from "./board.js";
import { linesOf } from "./drawn.js";

test("the puzzle, the progress and the solution each print on one page", async ({
  board,
  page,
}) => {
  await board.openChecked(GENTLE);
  await board.aid("Fill all candidates");
  await board.enter(BLANK, "a");
  await board.button("Print").click();
  const lines = [];
  for (const subject of ["The puzzle", "My progress", "The solution"]) {
    await page.getByLabel("What to print").selectOption(subject);
    for (const paper of [
      { format: "A4" },
      { format: "Letter" },
      { format: "A4", landscape: true },
    ]) {
      expect(String(await page.pdf(paper)).match(/\/Type \/Page\b/g)).toHaveLength(1);
    }
    lines.push(...(await page.locator(".paper svg").evaluateAll(linesOf)));
    expect((await page.locator(".paper [data-part=marks] > g").count()) > 0).toBe(
      subject === "My progress",
    );
  }
  expect(lines.slice(0, 2)).toEqual([GENTLE, withCell(GENTLE, BLANK, "A")]);
  expect(solves(GENTLE, lines[2])).toBe(true);
});

test("a printed solution is headed in the page's language", async ({ board, page }) => {
  await page.goto(`./#p=${GENTLE}&lang=de`);
  await expect(page.getByRole("status")).toContainText("Eine Lösung");
  await board.button("Drucken").click();
  await page.getByLabel("Was gedruckt wird").selectOption("solution");
  await page.pdf();
  await expect(page.locator(".paper [data-part=title]")).toHaveText(/^Lösung: /);
});
