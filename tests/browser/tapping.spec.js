import { expect, GENTLE, PHONE, RECORD, SMALL, test, withCell } from "./board.js";

for (const [device, options] of Object.entries({ "a mouse": {}, "a finger": PHONE })) {
  test.describe(`two taps with ${device}`, () => {
    test.use(options);

    test("on the bin delete one game, which can be brought back", async ({ board }) => {
      // Enough to fill the dialog, in which the next row could slide under the finger.
      await board.page.addInitScript((record) => {
        for (let game = 0; game < 12; game++) localStorage[`hexadoku:game:${game}`] = record;
      }, JSON.stringify(RECORD));
      await board.open();
      const count = async () => Object.keys(await board.saved()).length;
      await board.tapTwice((await board.listed()).nth(2).getByRole("button", { name: "Delete" }));
      expect(await count()).toBe(11);
      await board.button("Bring it back").click();
      expect(await count()).toBe(12);
    });

    test("on a hint's Apply make one move", async ({ board }) => {
      await board.openChecked(GENTLE);
      await board.cells.nth(GENTLE.lastIndexOf(".")).click();
      await board.tellHint();
      await board.tapTwice(board.button("Apply"));
      expect(Object.values(await board.saved())[0].moves).toMatchObject([{ kind: "deduce" }]);
    });

    test("on a repair make one move", async ({ board, page }) => {
      await board.open("AB....C....D....");
      await board.button("Edit").click();
      await board.cells.nth(15).click();
      await board.tapTwice(page.getByRole("list", { name: "Repairs" }).getByRole("button").first());
      expect(Object.values(await board.saved())[0].moves).toMatchObject([{ kind: "repair" }]);
    });

    test("on Check my entries take nothing back", async ({ board }) => {
      await board.openChecked(SMALL);
      await board.enter(0, "b");
      await board.showAids();
      await board.tapTwice(board.button("Check my entries"));
      await expect(board.status).toContainText("Look again at row 1, column 1");
      await board.expectLine(withCell(SMALL, 0, "B"));
    });

    test("on An empty grid leave it empty, with its first cell selected", async ({
      board,
      page,
    }) => {
      await board.open();
      await board.command("New");
      await board.tapTwice(page.getByRole("button", { name: "An empty grid" }));
      await expect(board.status).toContainText("An empty grid");
      expect(await board.where('[aria-selected="true"]')).toEqual([0]);
    });

    test("on a button that stays in place both count", async ({ board }) => {
      await board.openChecked(GENTLE);
      await board.button("Edit").click();
      await board.cells.nth(0).click();
      await board.tapTwice(board.button("Skip"));
      expect(await board.where('[aria-selected="true"]')).toEqual([2]);
    });
  });
}

test("a quick drag selects every cell on its way", async ({ board }) => {
  await board.open(GENTLE);
  await board.cells.nth(16).dragTo(board.cells.nth(22));
  expect(await board.where('[aria-selected="true"]')).toEqual([16, 17, 18, 19, 20, 21, 22]);
  await board.cells.nth(0).dragTo(board.cells.nth(68));
  expect(await board.where('[aria-selected="true"]')).toEqual([0, 17, 34, 51, 68]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("repairs that take the magnifier's place do not take its tap", async ({ board, page }) => {
    await board.openChecked(SMALL);
    await board.button("Edit").tap();
    await board.cells.nth(0).tap();
    const { x, y } = await page.locator(".magnifier").boundingBox();
    // The tap is aimed in the frame in which they arrive.
    const hit = page.waitForFunction(
      (point) =>
        document.querySelector(".repairs") && document.elementFromPoint(...point).outerHTML,
      [x + 20, y + 20],
    );
    await board.button("D").tap();
    expect(await (await hit).jsonValue()).toMatch(/^<(section|div)/);
    await page.getByRole("list", { name: "Repairs" }).getByRole("button").first().tap();
    await expect(board.status).toContainText("Row 1, column 1 was changed");
  });

  test("an empty grid offers its alphabets beside the keypad", async ({ board }) => {
    await board.open();
    await board.button("Open").tap();
    await board.button("Type one in").tap();
    await expect(board.button("0-F")).toBeInViewport({ ratio: 1 });
    for (const name of ["0-F", "0", "F"]) await board.button(name).tap();
    await board.expectLine("0F".padEnd(256, "."));
  });

  test("a tap does not flash the board", async ({ board }) => {
    await board.open();
    for (const element of [board.grid, board.cells.first()])
      await expect(element).toHaveCSS("-webkit-tap-highlight-color", "rgba(0, 0, 0, 0)");
  });
});
