import { BLANK, expect, GENTLE, PHONE, test, withCell } from "./board.js";
import { linesOffset } from "./engines/geometry.js";
import { openAt } from "./positions.js";

const SELECTED = '[aria-selected="true"]';

/** How many cells fit across the board's window. */
async function cellsAcross({ page, cells }) {
  const pane = await page.locator('[data-area="cells"]').boundingBox();
  return Math.round(pane.width / (await cells.first().boundingBox()).width);
}

/** Fingers land, move along their paths together, and lift. Points are in widths of the board's window. */
async function touch(page, ...paths) {
  const device = await page.context().newCDPSession(page);
  const { x, y, width } = await page.locator('[data-area="cells"]').boundingBox();
  const send = (type, step, count = paths.length) => {
    const at = ([right, down], id) => ({ id, x: x + right * width, y: y + down * width });
    const touchPoints = paths.slice(0, count).map((path, id) => at(path[step], id));
    return device.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  for (let count = 1; count <= paths.length; count++) await send("touchStart", 0, count);
  for (let step = 1; step < paths[0].length; step++) await send("touchMove", step);
  await send("touchEnd", 0, 0);
}

const LINE = [...Array(16).keys()];
const magnified = (page, cell) => page.locator(`.magnifier [data-cell="${cell}"]`);

function magnifiedRects(page) {
  return page
    .locator(".magnifier [data-cell]")
    .evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().toJSON()));
}

async function middleOf(target) {
  const { x, y, width, height } = await target.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function tapRuler(page, name, line) {
  await page.touchscreen.tap(...(await middleOf(page.locator(`.ruler.${name} span`).nth(line))));
}

async function drag(page, from, to) {
  await page.mouse.move(...(await middleOf(from)));
  await page.mouse.down();
  await page.mouse.move(...(await middleOf(to)));
  await page.mouse.up();
}

/** Runs in the page. The row and column whose lines lie over a magnified cell, and a spot on it. */
function drawnOver(cell) {
  const middle = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return new DOMPoint(x + width / 2, y + height / 2);
  };
  const covers = (element, { x, y }) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return left < x && x < right && top < y && y < bottom;
  };
  const stretch = [...document.querySelectorAll(".stretch")].find((each) =>
    covers(each, middle(cell)),
  );
  const { x, y } = middle(cell).matrixTransform(
    stretch.querySelector(".lines").getScreenCTM().inverse(),
  );
  const spots = [...stretch.querySelectorAll("[data-role]")];
  const role = spots.find((spot) => covers(cell, middle(spot)))?.dataset.role;
  return { lines: [Math.ceil(y), Math.ceil(x)], role };
}

test("+ zooms, and the selected cell stays in view", async ({ board, page }) => {
  await board.openChecked(GENTLE);
  const before = await board.button("Hint").boundingBox();
  await board.enter(0, "+");
  await expect.poll(() => cellsAcross(board)).toBe(8);
  await expect(board.cells.nth(255)).not.toBeInViewport();
  await page.keyboard.press("ControlOrMeta+End");
  await expect(board.cells.nth(255)).toBeInViewport({ ratio: 0.95 });
  await expect(page.locator(".ruler.rows span").last()).toBeInViewport({ ratio: 0.95 });
  expect(await page.evaluate(linesOffset, ".board")).toBeLessThan(1);
  expect(await board.button("Hint").boundingBox()).toEqual(before);
  await board.aid("Zoom out");
  await expect.poll(() => cellsAcross(board)).toBe(16);
});

test("what a hint draws zooms with the cells", async ({ board, page }) => {
  await board.openChecked(GENTLE);
  await board.tellHint();
  await board.aid("Zoom in");
  await expect.poll(() => cellsAcross(board)).toBe(8);
  expect(await page.locator(".cells > svg:not(.lines)").first().boundingBox()).toEqual(
    await board.grid.boundingBox(),
  );
});

test("Ctrl and the wheel zoom, and the wheel alone then moves the board", async ({
  board,
  page,
}) => {
  await board.openChecked(GENTLE);
  await board.cells.first().hover();
  await page.keyboard.down("Control");
  for (const _ of [1, 2, 3]) await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await expect.poll(() => cellsAcross(board)).toBeLessThan(16);
  await page.mouse.wheel(0, 2000);
  await expect(board.cells.nth(241)).toBeInViewport();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a pinch and a pan neither select nor write, and a tap then does", async ({
    board,
    page,
  }) => {
    await board.openChecked(GENTLE);
    await board.aid("Fill all candidates");
    await board.setting("Symbol first", true);
    await board.button("A").tap();
    const onBlank = [(BLANK % 16) / 16 + 0.03, 0.03];
    const below = (down) => [onBlank[0], down];
    await touch(page, [onBlank, onBlank, onBlank], [below(0.33), below(0.5), below(0.63)]);
    await expect.poll(() => cellsAcross(board)).toBe(8);
    const size = await board.grid
      .locator(".marks")
      .first()
      .evaluate((marks) => getComputedStyle(marks).fontSize);
    expect(Number.parseFloat(size)).toBeGreaterThan(10);
    await touch(page, [
      [0.99, 0.99],
      [0.5, 0.5],
      [-0.02, -0.02],
    ]);
    await expect(board.cells.nth(255)).toBeInViewport({ ratio: 0.9 });
    expect([await board.where(SELECTED), await board.line()]).toEqual([[], GENTLE]);
    const last = GENTLE.lastIndexOf(".");
    await board.cells.nth(last).tap();
    await expect(board.cells.nth(last)).toHaveAttribute("data-value", "A");
  });

  test("a tap on a ruler magnifies that line, and the same again the box", async ({
    board,
    page,
  }) => {
    await board.openChecked(GENTLE);
    await board.cells.nth(100).tap();
    const asBox = await magnifiedRects(page);
    await tapRuler(page, "rows", 6);
    await expect(page.locator(".line-name")).toHaveText("Row 7");
    await expect(page.locator(".cell-numbers span")).toHaveText(LINE.map((at) => `${at + 1}`));
    expect(await magnifiedRects(page)).toEqual(asBox);

    await tapRuler(page, "cols", 9);
    await expect(page.locator(".line-name")).toHaveText("Column 10");
    expect(await board.where(SELECTED)).toEqual([105]);
    expect(await magnifiedRects(page)).toEqual(asBox);
    await drag(page, ...[73, 121].map((cell) => magnified(page, cell)));
    expect(await board.where(SELECTED)).toEqual([73, 89, 105, 121]);

    await tapRuler(page, "cols", 2);
    await expect(page.locator(".line-name")).toHaveText("Column 3");
    expect(await board.where(SELECTED)).toHaveLength(4);
    await tapRuler(page, "cols", 2);
    await expect(page.locator(".magnifier")).toHaveAttribute("data-shows", "box");
  });

  test("a ruler reaches to the screen's edge and not into the cells, zoomed or not", async ({
    board,
    page,
  }) => {
    await board.openChecked(GENTLE);
    const { x, y } = await board.cells.nth(32).boundingBox();
    await page.touchscreen.tap(x + 2, y + 10);
    expect(await board.where(SELECTED)).toEqual([32]);
    await expect(page.locator(".magnifier")).toHaveAttribute("data-shows", "box");
    await page.touchscreen.tap(1, y + 10);
    await expect(page.locator(".line-name")).toHaveText("Row 3");
    await board.enter(255, "+");
    await tapRuler(page, "rows", 10);
    await expect(page.locator(".line-name")).toHaveText("Row 11");
  });

  test("each stretch of a line has the lines and the evidence of its own cells", async ({
    board,
    page,
  }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    await openAt(board, "x-wing");
    await board.tellHint();
    const [, row, col] = (await board.status.textContent()).match(/r(\d)c(\d)/);
    for (const [ruler, line] of [
      ["rows", row - 1],
      ["cols", col - 1],
    ]) {
      await tapRuler(page, ruler, line);
      await expect(page.locator(".stretch")).toHaveCount(3);
      const cell = magnified(page, (row - 1) * 9 + (col - 1));
      expect(await cell.evaluate(drawnOver)).toEqual({ lines: [+row, +col], role: "removed" });
    }
  });

  test("a hint that ends at a tap does not change the magnifier under the finger", async ({
    board,
    page,
  }) => {
    // The last row lacks one symbol, and no box does.
    const puzzle = "...DC...B...DCB.";
    await board.open(puzzle);
    await board.setting("Symbol first", true);
    await board.cells.nth(0).tap();
    await board.button("A").tap();
    await board.button("Hint").tap();
    await expect(board.status).toContainText("Look at row 4");
    await expect(page.locator(".line-name")).toHaveText("Row 4");
    await board.tapTwice(magnified(page, 15));
    await board.expectLine(withCell(puzzle, 15, "A"));
    await expect(page.locator(".line-name")).toHaveText("Row 4");
    await board.cells.nth(14).tap();
    await expect(page.locator(".magnifier")).toHaveAttribute("data-shows", "box");
  });

  test("a zoomed board goes to a tapped name, and goes back at a second tap", async ({
    board,
    page,
  }) => {
    await board.openChecked(GENTLE);
    await board.enter(0, "++");
    await board.tellHint();
    const name = board.status.locator(".cell-name");
    const [row, col] = (await name.textContent()).match(/\d+/g);
    const cell = board.cells.nth((row - 1) * 16 + (col - 1));
    for (const _ of [1, 2]) {
      await expect(cell).toBeInViewport({ ratio: 0.9 });
      await page.keyboard.press("ControlOrMeta+Home");
      await expect(cell).not.toBeInViewport();
      await name.tap();
    }
    await expect(cell).toBeInViewport({ ratio: 0.9 });
  });
});
