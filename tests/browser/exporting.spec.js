import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import { BLANK, expect, GENTLE, KILLER, SMALL, solves, test, withCell } from "./board.js";
import { linesOf } from "./drawn.js";
import { drop } from "./pictures.js";

const TITLE = `</text><script>alert(1)</script> Zoë & "Co" ]]>`;

async function openPicture(board) {
  await board.command("Share");
  await board.button("Picture").click();
}

async function bytesOf(board, buttonName) {
  const [download] = await Promise.all([
    board.page.waitForEvent("download"),
    board.button(buttonName).click(),
  ]);
  return readFileSync(await download.path());
}

/** A tab that shows the file as a document, with none of the site's fonts or styles. */
async function shown(context, svg) {
  const tab = await context.newPage();
  await tab.setViewportSize({ width: 720, height: 800 });
  await tab.goto(`data:image/svg+xml;base64,${svg.toString("base64")}`);
  return tab;
}

test("an exported SVG, drawn as a picture, reads back, and so does the PNG", async ({
  board,
  context,
  page,
}) => {
  test.slow();
  await board.openChecked(GENTLE);
  await board.enter(BLANK, "a");
  await openPicture(board);
  await page.getByLabel("Title").fill("Puzzle of the month");
  const [svg, png] = [await bytesOf(board, "Download SVG"), await bytesOf(board, "Download PNG")];
  await board.button("Close").click();
  const tab = await shown(context, svg);
  const drawn = await tab.screenshot();
  await tab.close();
  for (const picture of [drawn, png]) {
    await board.paste(SMALL);
    await board.expectLine(SMALL);
    await drop(page, picture);
    await board.button("Adjust").waitFor();
    await expect
      .poll(() => board.where("[data-kind=clue]"))
      .toHaveLength(GENTLE.replaceAll(".", "").length);
    expect(
      (await board.line()).replace(/./g, (label, cell) => (cell === BLANK ? "." : label)),
    ).toBe(GENTLE);
    await board.button("Done").click();
  }
});

for (const link of readFileSync("tests/fixtures/variant-links.txt", "utf8").trim().split("\n")) {
  const [, cells, rules] = link.match(/^(.*?)&rules=(\w+)/);
  const side = cells.length < 256 ? 9 : 16;
  test(`the PNG of a ${side}×${side} ${rules} reads back with its rules`, async ({
    board,
    page,
  }) => {
    await board.openChecked(link);
    await openPicture(board);
    const png = await bytesOf(board, "Download PNG");
    await board.button("Close").click();
    await drop(page, png);
    await expect(board.status).toContainText(`Rules: ${rules}.`, { ignoreCase: true });
    await board.button("Adjust").waitFor();
    await expect(board.status).toContainText("One solution");
    // Any other reading would be a second game.
    expect(Object.keys(await board.saved())).toHaveLength(1);
  });
}

test("the dialog fits a window that is taller than its usual place", async ({ board, page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await board.open(GENTLE);
  await openPicture(board);
  await expect(page.getByRole("dialog")).toBeInViewport({ ratio: 1 });
});

test("the PNG is 2,400 pixels wide, and says that it has 300 to the inch", async ({ board }) => {
  await board.openChecked(SMALL);
  await openPicture(board);
  const png = await bytesOf(board, "Download PNG");
  const chunk = png.indexOf("pHYs");
  expect(png.readUInt32BE(16)).toBe(2400);
  expect(Math.round(png.readUInt32BE(chunk + 4) * 0.0254)).toBe(300);
  expect(png.readUInt32BE(chunk + 13)).toBe(crc32(png.subarray(chunk, chunk + 13)));
});

test("the puzzle, the position and the solution are drawn, each with the prize cells", async ({
  board,
  context,
  page,
}) => {
  await board.openChecked(GENTLE);
  await board.enter(BLANK, "a");
  await board.aid("Add prize cells");
  await openPicture(board);
  const lines = [];
  for (const subject of ["The puzzle", "My progress", "The solution"]) {
    await page.getByLabel("Picture of").selectOption(subject);
    const tab = await shown(context, await bytesOf(board, "Download SVG"));
    lines.push(...(await tab.locator("svg").evaluateAll(linesOf)));
    await expect(tab.locator("[data-part=prize]")).toHaveCount(1);
    await tab.close();
  }
  expect(lines.slice(0, 2)).toEqual([GENTLE, withCell(GENTLE, BLANK, "A")]);
  expect(solves(GENTLE, lines[2])).toBe(true);
});

test("a title stays text, in a font that the file carries, and within the picture", async ({
  board,
  context,
  page,
}) => {
  await board.openChecked(KILLER);
  await openPicture(board);
  await page.getByLabel("Title").pressSequentially(TITLE);
  await page.keyboard.press("Escape");
  await openPicture(board);
  await expect(page.locator("dialog [data-part=title]")).toHaveText(TITLE);
  const tab = await shown(context, await bytesOf(board, "Download SVG"));
  await expect(page.getByText("text-script-alert-1-script-Zoë-puzzle.svg")).toBeVisible();
  await expect(tab.locator("[data-part=title]")).toHaveText(TITLE);
  await expect(tab.locator("[data-part=rules]")).toContainText("dashed cage");
  await expect(tab.locator("script")).toHaveCount(0);
  const fonts = await tab.evaluate(async () =>
    [...(await document.fonts.ready)].map(({ status }) => status),
  );
  expect(fonts).toEqual(["loaded"]);
  const { x, width } = await tab.locator("[data-part=caption]").boundingBox();
  expect(x + width).toBeLessThan((await tab.locator("svg").boundingBox()).width);
});

test("a title outlasts a reload, and stays with its own game", async ({ board, page }) => {
  await board.open(GENTLE);
  await openPicture(board);
  await page.getByLabel("Title").fill("March");
  await page.reload();
  await board.grid.waitFor();
  for (const [puzzle, title] of [
    [SMALL, ""],
    [GENTLE, "March"],
  ]) {
    await board.paste(puzzle);
    await board.expectLine(puzzle);
    await openPicture(board);
    await expect(page.getByLabel("Title")).toHaveValue(title);
    await board.button("Close").click();
  }
});

test("the snippet and a file's name have the page's language, and a link does not", async ({
  board,
  page,
}) => {
  await page.goto(`./#p=${SMALL}&lang=de`);
  await board.button("Teilen").click();
  await expect(page.getByLabel("Der Link")).toHaveValue(/^(?!.*lang=).*#p=/);
  await board.button("Bild").click();
  await board.button("SVG speichern").click();
  await expect(page.getByText("raetsel.svg")).toBeVisible();
  await board.button("Zurück zum Teilen").click();
  await board.button("Einbetten").click();
  await expect(page.getByLabel("Der HTML-Code")).toHaveValue(
    /&amp;lang=de" title="Sudoku, 4 mal 4"/,
  );
});
