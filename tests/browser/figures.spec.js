import { DRAWN, DRAWN_SOLVED, expect, PHONE, test } from "./board.js";

const EMPTY_NINE = `${".".repeat(81)}&alphabet=1-9`;

/** One for each way of entry: the kind, its cells, its number, and the figure that they make. */
const WAYS = [
  ["thermometer", [20, 11, 3, 4], "", "thermometer.r3c3r2c3r1c4r1c5"],
  ["white-dot", [31, 30], "", "white-dot.1.r4c4r4c5"],
  ["quadruple", [60, 70], "17", "quadruple.1.7.r7c7r7c8r8c7r8c8"],
  ["all-vs", [], "", "all-vs"],
  ["odd", [40], "", "odd.r5c5"],
  ["sum", [54, 63, 64], "12", "sum.12.r7c1r8c1r8c2"],
  ["little-killer", [6, 16], "15", "little-killer.15.r1c7r2c8"],
  ["x-sum", [53, 52], "20", "x-sum.20.r6c9r6c8"],
];

const figuresOf = (page) =>
  page.evaluate(() => new URLSearchParams(location.hash.slice(1)).get("figures") ?? "");

async function startDrawing(board) {
  await board.open(EMPTY_NINE);
  await board.control("edit-change-rules").click();
  await board.control("draw-open").click();
}

const choose = (board, kind) => board.page.getByLabel(board.t("draw-kind")).selectOption(kind);

async function drawEachWay(board, draw) {
  await startDrawing(board);
  const drawn = [];
  for (const [kind, cells, number, figure] of WAYS) {
    await choose(board, kind);
    await draw({ kind, cells, number });
    drawn.push(figure);
    await expect.poll(() => figuresOf(board.page)).toBe(drawn.join("_"));
  }
}

async function drag({ cells: all, page }, cells) {
  for (const [place, cell] of cells.entries()) {
    await all.nth(cell).hover();
    if (place === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

test("each way of entry works by mouse, and outlasts a reload", async ({ board, page }) => {
  await drawEachWay(board, async ({ cells, number }) => {
    if (cells.length > 0) await drag(board, cells);
    for (const digit of number) await board.button(digit).click();
    if (number || cells.length === 0) await board.control("draw-add").click();
  });
  await page.reload();
  await expect(board.cells.nth(11)).toHaveAccessibleName(/cell 2 of 4 of the thermometer at r3c3/);
  await expect(page.locator(".board .inks text")).toHaveText(["1", "7", "12", "15", "20"]);
});

test("each way of entry works by keyboard", async ({ board, page }) => {
  const moveTo = async (cell) => {
    await page.keyboard.press("Control+Home");
    for (let row = 0; row < Math.floor(cell / 9); row++) await page.keyboard.press("ArrowDown");
    for (let col = 0; col < cell % 9; col++) await page.keyboard.press("ArrowRight");
  };
  await drawEachWay(board, async ({ kind, cells, number }) => {
    await board.cells.first().focus();
    for (const cell of cells) {
      await moveTo(cell);
      await page.keyboard.press("Space");
    }
    await page.keyboard.type(number);
    if (kind !== "odd" && kind !== "white-dot") await page.keyboard.press("Enter");
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("each way of entry works by taps", async ({ board }) => {
    await drawEachWay(board, async ({ kind, cells, number }) => {
      for (const cell of cells) await board.cells.nth(cell).tap();
      for (const digit of number) await board.button(digit).tap();
      if (kind !== "odd" && kind !== "white-dot") await board.control("draw-add").tap();
    });
  });

  test("outside clues stay on the screen, clear of the rulers", async ({ board, page }) => {
    await board.open();
    await board.paste(".Skyscraper~R1~2~3.Skyscraper~C9~3~2");
    await expect(board.cells).toHaveCount(81);
    const ruler = await page.locator(".ruler.rows").boundingBox();
    for (const label of await page.locator(".board .inks text").all()) {
      const { x, width } = await label.boundingBox();
      expect(x).toBeGreaterThan(ruler.x + ruler.width);
      expect(x + width).toBeLessThan(PHONE.viewport.width);
    }
  });
});

test("a drag may overshoot, a refusal says why, and Undo and Delete take back", async ({
  board,
  page,
}) => {
  await startDrawing(board);
  await drag(board, [0, 1, 2, 3, 2]);
  await expect.poll(() => figuresOf(page)).toBe("thermometer.r1c1r1c2r1c3");
  await choose(board, "sandwich");
  await drag(board, [40, 41]);
  await page.keyboard.type("5\n");
  await expect(board.status).toContainText("from the edge of the board");
  await board.cells.nth(1).click();
  await board.control("tool-delete").click();
  await expect.poll(() => figuresOf(page)).toBe("");
  await board.control("undo").click();
  await expect.poll(() => figuresOf(page)).toBe("thermometer.r1c1r1c2r1c3");
  await board.control("draw-done").click();
  await board.enter(0, "21");
  expect(await board.where("[data-flag=clash]")).toEqual([0, 1]);
});

test("an outside clue is replaced and deleted, and a line under way is undone or kept", async ({
  board,
  page,
}) => {
  await board.open();
  await board.command("New");
  await page.getByLabel("Size").selectOption("9");
  await page.getByLabel("Rules", { exact: true }).selectOption("sandwich");
  await page.getByRole("button", { name: /empty/i }).click();
  for (const sum of [15, 12]) {
    await drag(board, [36, 37]);
    await page.keyboard.type(`${sum}\n`);
    await expect.poll(() => figuresOf(page)).toBe(`sandwich.${sum}.r5c1r5c2`);
  }
  await board.cells.nth(36).click();
  await board.control("tool-delete").click();
  await expect.poll(() => figuresOf(page)).toBe("");

  await choose(board, "thermometer");
  await drag(board, [0, 1]);
  await board.control("draw-add").click();
  await board.expectStatus("draw-how", { entry: "line" });
  for (const ending of ["undo", "draw-done"]) {
    for (const cell of [20, 21]) await board.cells.nth(cell).click();
    await board.control(ending).click();
  }
  await expect.poll(() => figuresOf(page)).toBe("thermometer.r1c1r1c2_thermometer.r3c3r3c4");
});

test("a pasted link is stated, explained, solved and printed", async ({ board, page }) => {
  await board.open();
  await board.paste(`https://example.org/?q=${DRAWN}`);
  await board.expectStatus("verdict-unique");
  await expect(page.locator(".in-force b")).toHaveText([/Thermo/, /Arrow/, /Sandwich/, /Sky/]);
  await board.tellHint();
  await expect(page.locator(".panel")).toContainText("Numbers rise along the thermometer at r1c1");
  await page.keyboard.press("Escape");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.locator("[data-part=washes]")).toBeAttached();
  await board.control("solve").click();
  await board.expectLine(DRAWN_SOLVED);
});

test("a mistyped number is repaired with one press", async ({ board, page }) => {
  await board.open();
  await board.paste(DRAWN.replace("Sandwich~0", "Sandwich~7"));
  await page.locator(".repairs button", { hasText: "would fit with 0" }).click();
  await board.expectStatus("verdict-unique");
});

test("New makes a thermometer puzzle, and Watch solves it", async ({ board, page }) => {
  await board.open();
  await board.command("New");
  await page.getByLabel("Size").selectOption("6");
  await page.getByLabel("Rules", { exact: true }).selectOption("thermometer");
  await board.control("new-puzzle-make").click();
  await expect(page.locator(".board .washes")).toBeVisible();
  await board.control("mode-watch").click();
  await board.expectStatus("watch-at-step", { step: 0 });
  await board.control("watch-to-end").click();
  await board.expectStatus("watch-ended-with-one");
});

test("an embedded board shows the figures and keeps their rule", async ({ board, page }) => {
  const figures = "rules=drawn&figures=v.r1c1r1c2&alphabet=1-4";
  await page.goto(`embed.html#p=${".".repeat(16)}&${figures}`);
  await expect(page.locator(".board .inks text")).toHaveText(["V"]);
  await board.enter(0, "1");
  await board.enter(1, "2");
  expect(await board.where("[data-flag=clash]")).toEqual([0, 1]);
});
