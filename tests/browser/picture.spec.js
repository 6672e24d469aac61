import { crc32 } from "node:zlib";
import {
  BLANK,
  Board,
  expect,
  GENTLE,
  PHONE,
  rowsOf,
  SMALL,
  SPARSE,
  test,
  withCell,
} from "./board.js";
import {
  drawPicture,
  drop,
  PHOTOGRAPH,
  PHOTOGRAPHED,
  pastePicture,
  pictureOf,
  pictureOfNoGrid,
} from "./pictures.js";

const CLUE = GENTLE.indexOf("H");
const DOUBTS = "[data-flag=doubt]";
/** Two grids, of which the left one is the larger. */
const SPREAD = { width: 1700, height: 1000 };
const [LEFT, RIGHT] = [
  { puzzle: GENTLE, at: [60, 80, 800] },
  { puzzle: SPARSE, at: [960, 200, 672] },
];

function expectReading(board, line) {
  const shown = async () =>
    (await board.button("Adjust").isVisible()) ? board.line() : board.status.textContent();
  return expect.poll(shown).toBe(line);
}

/** Drags each handle to near a corner of a grid of the spread. `drag` goes between two points. */
async function dragCornersTo(page, { at: [left, top, side] }, drag) {
  const shown = await page.getByRole("img", { name: "Your picture" }).boundingBox();
  const scale = shown.width / SPREAD.width;
  const corners = [
    [left - 5, top + 4],
    [left + side + 4, top - 5],
    [left + side + 5, top + side + 3],
    [left - 3, top + side - 4],
  ];
  // The right-hand ones go first, so that no handle lands on another.
  for (const number of [2, 3, 1, 4]) {
    const { x, y, width } = await page.getByLabel(`Corner ${number}`).boundingBox();
    const [toX, toY] = corners[number - 1];
    await drag(
      { x: x + width / 2, y: y + width / 2 },
      { x: shown.x + toX * scale, y: shown.y + toY * scale },
    );
  }
}

test("a photograph is read from the first screen, and only then is the reader fetched", async ({
  board,
  context,
  page,
}) => {
  const asked = [];
  context.on("request", (request) => asked.push(request.url()));
  await board.openChecked();
  expect(asked.filter((url) => /picture|scan|pdf/.test(url))).toEqual([]);
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    board.button("Scan").click(),
  ]);
  await chooser.setFiles({ name: "notes.txt", mimeType: "text/plain", buffer: PHOTOGRAPH });
  await expectReading(board, PHOTOGRAPHED);
  await expect(board.status).toContainText("One solution");
  await expect(page.getByRole("img", { name: "straightened" })).toBeVisible();
  expect(asked.filter((url) => url.includes("pdf"))).toEqual([]);
  await board.solve(PHOTOGRAPHED);
  await board.button("Compare").click();
  await expectReading(board, PHOTOGRAPHED);
});

test("a screenshot is pasted, even into Open's text box, and the game before it is kept", async ({
  board,
  page,
}) => {
  await board.openChecked(SPARSE);
  const screenshot = await page.screenshot();
  await board.paste(GENTLE);
  await board.enter(BLANK, "a");
  await board.command("Open");
  await pastePicture(page, screenshot);
  await expectReading(board, SPARSE);
  await board.button("Back to “Gentle”").click();
  await board.expectLine(withCell(GENTLE, BLANK, "A"));
});

test("the page's own print reads back", async ({ board, page }) => {
  await board.openChecked(GENTLE);
  const pdf = await page.pdf({ format: "A4" });
  await board.paste(SMALL);
  await drop(page, pdf);
  await expectReading(board, GENTLE);
});

test("a page of a PDF is chosen and read as it looks, whatever its text says", async ({
  board,
  context,
  page,
}) => {
  await board.open(SMALL);
  const picture = (await pictureOf(page, SPARSE)).toString("base64");
  const magazine = await context.newPage();
  await magazine.setContent(`<h1 style="break-after: page">The cover</h1>
    <img width="600" src="data:image/png;base64,${picture}"><pre>${rowsOf(GENTLE).join("\n")}</pre>`);
  const pdf = await magazine.pdf({ format: "A4" });
  await magazine.close();
  await drop(page, pdf);
  await expect(board.status).toContainText("This is page 1 of 2.");
  await board.button("Next page").click();
  await expect(board.status).toContainText("This is page 2 of 2.");
  await board.button("Read it").click();
  await expectReading(board, SPARSE);
});

test("of two grids the larger is read, and the other can be picked", async ({ board, page }) => {
  await board.open(SMALL);
  await drop(page, await drawPicture(page, [LEFT, RIGHT], { ...SPREAD, type: "image/webp" }));
  await expectReading(board, GENTLE);
  await board.button("Pick another").click();
  await board.button("Grid 2").click();
  await board.button("Read it").click();
  await expectReading(board, SPARSE);
  await expect(await board.listed()).toHaveCount(3);
});

test("corners are dragged with a mouse, and moved with the keys", async ({ board, page }) => {
  await board.open(SMALL);
  await drop(page, await drawPicture(page, [LEFT, RIGHT], SPREAD));
  await board.button("Adjust").click();
  await dragCornersTo(page, RIGHT, async (from, to) => {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
  });
  const handle = board.button("Corner 1");
  const before = await handle.boundingBox();
  await handle.focus();
  await page.keyboard.press("Shift+ArrowDown");
  expect((await handle.boundingBox()).y).toBeGreaterThan(before.y + 10);
  await page.keyboard.press("Shift+ArrowUp");
  await expect(handle).toBeFocused();
  await page.keyboard.press("Enter");
  await expectReading(board, SPARSE);
});

test("a blotted cell is flagged beside its piece of the picture, and one key mends it", async ({
  board,
  page,
}) => {
  await board.open(SMALL);
  await drop(page, await pictureOf(page, GENTLE, CLUE));
  await expect(board.status).toContainText("1 cell to check");
  expect(await board.where(DOUBTS)).toEqual([CLUE]);
  await expect(board.cells.nth(CLUE)).toBeFocused();
  const inspector = page.getByRole("region", { name: "The selected cell" });
  const middleOfPiece = await inspector.locator("canvas").evaluate((canvas) => {
    const middle = canvas.width / 2;
    return canvas.getContext("2d").getImageData(middle, middle, 1, 1).data.join();
  });
  expect(middleOfPiece).toBe("0,0,0,255");
  await page.keyboard.type("h");
  await expectReading(board, GENTLE);
  expect(await board.where(DOUBTS)).toEqual([]);
  await expect(board.status).toContainText("One solution · Easy");
});

test("a flag outlasts the tab, but nothing of its picture is stored", async ({
  board,
  context,
  page,
}) => {
  await board.open(SMALL);
  await drop(page, await pictureOf(page, GENTLE, CLUE));
  await expect(board.status).toContainText("1 cell to check");
  const stored = await page.evaluate(async () => ({
    characters: JSON.stringify([{ ...localStorage }, { ...sessionStorage }]).length,
    databases: await indexedDB.databases(),
  }));
  expect([stored.characters < 4000, stored.databases]).toEqual([true, []]);
  await page.close();
  const later = new Board(await context.newPage());
  await later.open();
  await expect(later.status).toContainText("1 cell to check");
  expect(await later.where(DOUBTS)).toEqual([CLUE]);
});

test("a picture with no grid gets advice, and stays beside an empty grid to type from", async ({
  board,
  page,
}) => {
  await board.open(SMALL);
  await drop(page, await pictureOfNoGrid(page));
  await expect(board.status).toContainText("No grid was found");
  await board.expectLine(SMALL);
  await page.getByLabel("Symbols").selectOption("1-9");
  await board.button("Type it in").click();
  await page.keyboard.type("4.7");
  await board.expectLine("4.7".padEnd(81, "."));
  await expect(page.getByRole("region", { name: "Your picture" })).toBeInViewport({ ratio: 1 });
});

test("Stop leaves the game as it was, and the next picture is read", async ({
  board,
  context,
  page,
}) => {
  await board.open(SMALL);
  await board.enter(0, "a");
  await context.route(/picture\.worker-[^/]*\.js$/, () => {});
  await drop(page, PHOTOGRAPH);
  await expect(board.status).toContainText("Reading the picture…");
  await board.tapTwice(board.button("Stop"));
  await page.keyboard.type("b");
  await board.expectLine(withCell(SMALL, 0, "B"));

  await context.unrouteAll({ behavior: "ignoreErrors" });
  await drop(page, await pictureOf(page, SPARSE));
  await drop(page, PHOTOGRAPH);
  await expectReading(board, PHOTOGRAPHED);
});

test("a file that is damaged, locked or too large is refused, with the cause", async ({
  board,
  page,
}) => {
  await board.open(SMALL);
  const png = await pictureOfNoGrid(page);
  const vast = Buffer.from(png);
  for (const at of [16, 20]) vast.writeUInt32BE(12_000, at);
  vast.writeUInt32BE(crc32(vast.subarray(12, 29)), 29);
  const key = `<${"ab".repeat(32)}>`;
  const locked = `%PDF-1.4
    1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
    2 0 obj <</Type/Pages/Kids[]/Count 0>> endobj
    trailer <</Root 1 0 R/ID[${key}${key}]/Encrypt<</Filter/Standard/V 1/R 2/P -1/O${key}/U${key}>> >>`;
  for (const [bytes, cause] of [
    [png.subarray(0, 30), "That picture could not be read It is damaged"],
    [vast, "128 megapixels"],
    [Buffer.from("%PDF-1.7\n1 0 obj"), "That PDF could not be read It is damaged"],
    [Buffer.from(locked), "locked with a password"],
  ]) {
    await drop(page, bytes);
    await expect(board.status).toContainText(cause);
    await board.expectLine(SMALL);
  }
  await page.evaluate(
    (start) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(start), new Uint8Array(100 << 20)], "file"));
      document.body.dispatchEvent(new DragEvent("drop", { bubbles: true, dataTransfer }));
    },
    [...png.subarray(0, 40)],
  );
  await expect(board.status).toContainText("100 MiB");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger drags the corners, and a loupe shows what it covers", async ({
    board,
    context,
    page,
  }) => {
    await board.open(SMALL);
    await drop(page, await drawPicture(page, [LEFT, RIGHT], SPREAD));
    await board.button("Adjust").tap();
    const session = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await dragCornersTo(page, RIGHT, async (from, to) => {
      await touch("touchStart", from);
      await touch("touchMove", to);
      await expect(page.locator(".loupe")).toBeInViewport({ ratio: 1 });
      // The finger comes to rest. After a flick, Chromium spends the next tap on stopping the fling.
      await page.waitForTimeout(600);
      await touch("touchMove", { x: to.x + 1, y: to.y });
      await touch("touchEnd");
    });
    await board.button("Read it").tap();
    await expectReading(board, SPARSE);
  });

  test("Picture and Adjust are in full view beside the offer for shaded cells", async ({
    board,
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await board.open(SMALL);
    await drop(page, PHOTOGRAPH);
    for (const name of ["Picture", "Adjust", "Yes, mark them"])
      await expect(board.button(name)).toBeInViewport({ ratio: 1 });
  });

  test("a double tap confirms only one flagged cell, and the keypad stays put", async ({
    board,
    page,
  }) => {
    await board.open(GENTLE);
    const keypad = page.getByRole("group", { name: "Keypad" });
    await drop(page, await pictureOf(page, GENTLE, CLUE, GENTLE.lastIndexOf("H")));
    await expect(board.status).toContainText("2 cells to check");
    const [doubts, place] = [await board.where(DOUBTS), await keypad.boundingBox()];
    await expect(board.button("It’s right")).toBeInViewport({ ratio: 1 });
    await board.tapTwice(board.button("It’s right"));
    expect(await board.where(DOUBTS)).toEqual(doubts.slice(1));
    expect(await keypad.boundingBox()).toEqual(place);
  });
});
