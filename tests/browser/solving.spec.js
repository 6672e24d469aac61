import { corpusFile, EMPTY, expect, GENTLE, STUBBORN, solves, test, withCell } from "./board.js";

test("a first visit is ready to solve, and Undo takes the solution back", async ({ board }) => {
  await board.open();
  await board.solve(GENTLE);
  await expect(board.status).not.toContainText(/\d+ ms/);
  const blanks = [...GENTLE].flatMap((label, cell) => (label === "." ? [cell] : []));
  expect(await board.where('[data-kind="solved"]')).toEqual(blanks);
  await board.button("Undo").click();
  await board.expectLine(GENTLE);
});

test("the 55-clue puzzle is solved", async ({ board }) => {
  const puzzle = corpusFile("sets/clues55.txt").trim();
  await board.open(puzzle);
  await board.solve(puzzle);
});

test("one of several solutions never passes for the answer", async ({ board }) => {
  const puzzle = GENTLE.replace(/[AB]/g, ".");
  await board.open(puzzle);
  await board.button("Solve").click();
  await expect(board.status).toContainText("Several solutions");
  await board.expectLine(puzzle);
  const seen = [];
  for (const name of ["Show possibility 1", "Show possibility 2"]) {
    await board.button(name).click();
    await expect(board.button(name)).toHaveAttribute("aria-pressed", "true");
    seen.push(await board.line());
  }
  expect(seen.map((solution) => solves(puzzle, solution))).toEqual([true, true]);
  expect(seen[0]).not.toBe(seen[1]);
  await expect(board.button("Undo")).toBeDisabled();
});

test("a grid without a solution is left as it is", async ({ board }) => {
  const puzzle = withCell(`ABCDEFGHIJKLMNO${EMPTY.slice(15)}`, 255, "P");
  await board.open(puzzle);
  await board.button("Solve").click();
  await expect(board.status).toContainText("No solution");
  await board.expectLine(puzzle);
});

/** Has the next Solve use the textbook search, which this puzzle stalls. */
async function startLongSolve(board) {
  await board.openChecked(STUBBORN);
  await board.page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (message.request?.kind === "solve") {
        message.request.strategy = "textbook";
        Worker.prototype.postMessage = postMessage;
      }
      postMessage.call(this, message);
    };
  });
  await board.button("Solve").click();
  await expect(board.button("Stop")).toBeVisible();
}

test("long work shows a running figure, and Stop leaves it undecided", async ({ board, page }) => {
  await startLongSolve(board);
  const meter = page.getByTestId("meter");
  await expect(meter).not.toHaveText(await meter.textContent());
  await board.button("Stop").click();
  await expect(board.status).toContainText("undecided");
  await board.expectLine(STUBBORN);
  await board.solve(STUBBORN);
});

test("an edit drops the solve that was under way", async ({ board, page }) => {
  await board.open();
  await board.button("Open").click();
  await expect(board.button("Type one in")).toBeVisible();
  await page.evaluate(() => {
    // In one task, so that the answer can only arrive after the change.
    for (const name of ["Solve", "Type one in"])
      [...document.querySelectorAll("button")].find((each) => each.textContent === name).click();
  });
  await board.button("Solve").click();
  await expect(board.status).toContainText("Several solutions");
  await board.expectLine(EMPTY);

  await startLongSolve(board);
  await board.button("Edit").click();
  await board.cells.nth(STUBBORN.search(/[A-P]/)).click();
  await page.keyboard.press("Delete");
  await expect(board.button("Stop")).toBeHidden();
  await expect(board.status).not.toContainText("Solving");
});

test.describe("a dead worker", () => {
  test.use({ allowErrors: true });
  const deaths = {
    throws: () =>
      void setTimeout(() => {
        throw new Error("on purpose");
      }),
    "falls silent": () => void setTimeout(() => self.close(), 50),
  };
  for (const [how, die] of Object.entries(deaths)) {
    test(`that ${how} is replaced, and the grid is kept`, async ({ board, page }) => {
      await startLongSolve(board);
      await page.workers()[0].evaluate(die);
      await expect(board.status).toContainText("crashed");
      await board.expectLine(STUBBORN);
      await board.solve(STUBBORN);
    });
  }
});
