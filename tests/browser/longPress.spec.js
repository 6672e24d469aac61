// A finger that stays on a key. The page's clock is stopped, and each test moves it on.

import { expect, PHONE, SMALL, test as withBoard, withCell } from "./board.js";

const test = withBoard.extend({
  finger: async ({ board, page }, use) => {
    await page.clock.install({ time: 0 });
    await board.openChecked(SMALL);
    await board.cells.first().tap();
    await page.clock.pauseAt(3_600_000);
    const session = await page.context().newCDPSession(page);
    const send = (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    let point;
    await use({
      async down(name) {
        const { x, y, width, height } = await board.button(name).boundingBox();
        point = { x: x + width / 2, y: y + height / 2 };
        await send("touchStart", point);
      },
      move: (x, y) => send("touchMove", { x: point.x + x, y: point.y + y }),
      wait: () => page.clock.runFor(1000),
      up: () => send("touchEnd"),
    });
  },
});
test.use(PHONE);

const movesOf = async (board) => Object.values(await board.saved())[0]?.moves ?? [];

test("the mark is made before the finger lifts, though it trembles, and no entry after", async ({
  board,
  finger,
}) => {
  await finger.down("A");
  await finger.move(3, 2);
  await finger.wait();
  expect(await movesOf(board)).toMatchObject([{ kind: "mark" }]);
  await finger.up();
  await board.button("B").tap();
  expect(await movesOf(board)).toMatchObject([{ kind: "mark" }, { kind: "enter", symbol: 1 }]);
  await board.expectLine(withCell(SMALL, 0, "B"));
});

test("a tap and at once a long press on the same key both count", async ({
  board,
  finger,
  page,
}) => {
  await board.button("Marks").tap();
  await page.evaluate(() => {
    // This makes `spaceOutTaps` leave them close together.
    window.restartTime = () => {};
  });
  await board.button("A").tap();
  await finger.down("A");
  await finger.wait();
  await finger.up();
  expect(await movesOf(board)).toMatchObject([{ kind: "mark" }, { kind: "cornerMark" }]);
});

for (const [name, way] of Object.entries({ "a slide off the key": [90, 0], "a scroll": [0, -25] }))
  test(`${name} writes nothing`, async ({ board, finger }) => {
    await finger.down("A");
    await finger.move(...way);
    await finger.wait();
    await finger.up();
    expect(await movesOf(board)).toEqual([]);
  });

test("Android's own long press makes the mark once, and opens no menu", async ({
  board,
  finger,
}) => {
  await finger.down("A");
  const opensMenu = await board
    .button("A")
    .evaluate((key) =>
      key.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true })),
    );
  expect([opensMenu, await movesOf(board)]).toMatchObject([false, [{ kind: "mark" }]]);
  await finger.wait();
  await finger.up();
  expect(await movesOf(board)).toHaveLength(1);
});

test("a pause under the finger ends the press", async ({ board, finger, page }) => {
  await finger.down("A");
  await page.keyboard.press("F8");
  await expect(board.button("A")).toBeHidden();
  await finger.wait();
  await finger.up();
  expect(await movesOf(board)).toEqual([]);
});

test("in Edit a slow tap types one clue", async ({ board, finger }) => {
  await board.button("Edit").tap();
  await finger.down("A");
  await finger.wait();
  await finger.up();
  await board.button("B").tap();
  await board.expectLine(withCell(withCell(SMALL, 0, "A"), 1, "B"));
});
