import { expect, GENTLE, test } from "./board.js";
import { measureMarks, sampler } from "./marked.js";

const SCREENS = {
  "a phone": { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
  "a short phone": { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true },
  "a desktop": { viewport: { width: 1440, height: 900 } },
};
/** Browsers lay out in sixty-fourths of a pixel. */
const ROUNDING = 0.05;

async function show(board, game) {
  await board.page.goto(`./#${game.link(true)}`);
  await board.grid.locator(".pencil").first().waitFor();
  await board.page.evaluate(async () => {
    await document.fonts.ready;
    await new Promise((next) => requestAnimationFrame(() => requestAnimationFrame(next)));
  });
  return board.cells.evaluateAll(measureMarks);
}

function overlap(a, b) {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  return across > ROUNDING && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > ROUNDING;
}

/** `frame` is how far the selection's frame reaches into a cell. */
function faultsOf({ marks, name, side, sum }, frame) {
  return marks.flatMap(({ box, line, text }, at) => {
    const clear = Math.min(box.left, box.top, side - box.right, side - box.bottom);
    const faults = {
      "is under the frame": clear < frame - ROUNDING,
      "meets the sum": sum && overlap(box, sum),
      "meets another": marks.slice(0, at).some((other) => overlap(box, other.box)),
      "is wider than its box": line.left < box.left - ROUNDING || line.right > box.right + ROUNDING,
    };
    return Object.keys(faults).flatMap((fault) =>
      faults[fault] ? `${name}: ${text} ${fault}` : [],
    );
  });
}

/** The least of some measure, among the cells with at most so many marks. */
function least(cells, measure, count) {
  const few = cells.filter(({ marks }) => marks.length <= count);
  expect(few.length).toBeGreaterThan(0);
  return Math.min(...few.flatMap(({ marks }) => marks.map((mark) => mark[measure])));
}

for (const [screen, options] of Object.entries(SCREENS))
  test.describe(`on ${screen}`, () => {
    test.use(options);

    for (const [side, alphabet, isCaged] of [
      [16, "A-P", false],
      [16, "1-16", false],
      [16, "1-16", true],
      [9, "1-9", true],
      [25, "1-25", false],
    ])
      test(`marks of ${alphabet}${isCaged ? " in cages" : ""} are large and clear`, async ({
        board,
      }) => {
        const cells = await show(board, sampler(side, alphabet, isCaged));
        await board.cells.nth(1).click();
        const shadow = await board.cells.nth(1).evaluate((at) => getComputedStyle(at).boxShadow);
        const frame = Number(shadow.match(/([\d.]+)px inset/)[1]);
        expect(cells.flatMap((cell) => faultsOf(cell, frame))).toEqual([]);
        if (side === 25) return;
        const measure = alphabet === "A-P" ? "glyph" : "font";
        expect(least(cells, measure, 2)).toBeGreaterThanOrEqual(10);
        expect(least(cells, measure, 4)).toBeGreaterThanOrEqual(8);
        const entry = await board.grid.evaluate((grid) => getComputedStyle(grid).fontSize);
        const share = least(cells, "font", 1) / Number.parseFloat(entry);
        expect(share).toBeLessThan(cells[0].side > 30 ? 0.7 : 1);
      });
  });

test("corner marks are spoken, slanted and printed", async ({ board, page }) => {
  await show(board, sampler(4, "A-D"));
  const cell = board.cells.nth(9);
  await expect(cell).toHaveAccessibleName(/marks D, corner marks C D/);
  await expect(cell.locator(".corner-marks span")).toHaveText(["C", "D"]);
  await expect(cell.locator(".corner-marks")).toHaveCSS("font-style", "italic");
  await board.button("Print").click();
  await page.getByLabel("What to print").selectOption("My progress");
  await page.pdf();
  for (const kind of ["marks", "corner-marks"])
    await expect(page.locator(`.paper [data-part=${kind}] > g`)).toHaveCount(24);
});

test("on a phone a hint's candidates are as large as the marks around them", async ({
  board,
  page,
}) => {
  await page.setViewportSize(SCREENS["a phone"].viewport);
  await board.openChecked(GENTLE);
  await board.tellHint();
  const spot = page.locator(".cells .evidence [data-role=placed] text");
  const font = await spot.evaluate(
    (text) => Number.parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().d,
  );
  expect(font).toBeGreaterThan(14);
});
