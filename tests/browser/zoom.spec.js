import { BLANK, expect, GENTLE, PHONE, test } from "./board.js";
import { linesOffset } from "./engines/geometry.js";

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
});
