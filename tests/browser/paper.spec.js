import { addAxe, expectNoViolation } from "./axe.js";
import { expect, PHONE, SMALL, test } from "./board.js";
import { answerQuestions, paperOf } from "./paper.js";
import { drop } from "./pictures.js";

/** The board's symbols of one kind, as letters. */
async function lettersOf(board, selector) {
  const labels = await board.page.locator(".symbols button").allTextContents();
  const values = await board.cells.evaluateAll(
    (cells, wanted) => cells.map((cell) => (cell.matches(wanted) ? cell.dataset.value : "")),
    selector,
  );
  return values.map((value) => "ABCDEFGHIJKLMNOP"[labels.indexOf(value)] ?? ".").join("");
}

async function read(board, kind) {
  const paper = paperOf(kind);
  await board.open(SMALL);
  await drop(board.page, paper.picture);
  await answerQuestions(board.page, paper);
  expect(await lettersOf(board, "[data-kind=clue]")).toBe(paper.clues);
  expect(await lettersOf(board, "[data-kind=entry]")).toBe(paper.entries);
  return paper;
}

test.describe("on a phone", () => {
  test.use(PHONE);
  test.beforeEach(addAxe);

  test("a mistake is found from a photograph of a half-solved page", async ({ board, page }) => {
    const { entries, mistakes } = await read(board, "half-solved");
    const count = entries.replaceAll(".", "").length;
    await expect(board.status).toContainText(
      new RegExp(`${count} entries, ${mistakes.length} (is|are) wrong`),
    );
    expect(await board.where("[data-flag]")).toEqual([]);
    await expect(board.button("Show my mistakes")).toBeInViewport({ ratio: 1 });
    await expectNoViolation(page, "how the entries stand");
    await board.button("Show my mistakes").tap();
    expect(await board.where("[data-flag=wrong]")).toEqual(mistakes);
    await board.button("Done").tap();
    await board.button("Go back to before my first mistake").tap();
    expect(await board.where("[data-kind=entry]")).toHaveLength(count - mistakes.length);
    await board.tellHint();
    await expect(board.button("Apply")).toBeVisible();
  });
});

for (const [kind, rules, lines] of [
  ["killer-screenshot", "Killer", "cages"],
  ["killer-photograph", "Killer", "cages"],
  ["jigsaw", "Jigsaw", "heavy"],
])
  test(`a ${kind} is read with its rules, which are drawn over it`, async ({ board, page }) => {
    const { entries, solution } = await read(board, kind);
    await expect(board.status).toContainText("One solution");
    await expect(board.status).toContainText(`Rules: ${rules}.`);
    await expect(page.locator(`.cells .lines .${lines}`)).toBeVisible();
    await board.button("Solve").click();
    if (/\w/.test(entries)) await board.button("Show the solution").click();
    await expect.poll(() => lettersOf(board, "*")).toBe(solution);
  });
