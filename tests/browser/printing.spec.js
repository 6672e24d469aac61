import { BLANK, expect, GENTLE, solves, test, withCell } from "./board.js";

function printedLine(page) {
  return page
    .locator(".paper g")
    .evaluateAll((cells) =>
      cells.map((cell) => cell.querySelector("[data-kind]")?.textContent ?? ".").join(""),
    );
}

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
    lines.push(await printedLine(page));
    expect((await page.locator(".paper .mark").count()) > 0).toBe(subject === "My progress");
  }
  expect(lines.slice(0, 2)).toEqual([GENTLE, withCell(GENTLE, BLANK, "A")]);
  expect(solves(GENTLE, lines[2])).toBe(true);
});
