// A game goes from one device to another and back, by the QR code or the link that Share gives.

import { addAxe, expectNoViolation } from "./axe.js";
import {
  BLANK,
  Board,
  test as base,
  expect,
  GENTLE,
  PHONE,
  SMALL,
  SMALL_SOLVED,
  SPARSE,
  withCell,
} from "./board.js";
import { halfPlayed } from "./halfPlayed.js";
import { serve } from "./host.js";
import { layoutFaults } from "./layout.js";
import { scan } from "./qr.js";
import { spaceOutTaps } from "./timing.js";

const test = base.extend({
  /** Another device, with storage of its own. */
  phone: async ({ browser }, use) => {
    const context = await browser.newContext(PHONE);
    await context.addInitScript(spaceOutTaps);
    await use(new Board(await context.newPage()));
    await context.close();
  },
});

const linkIn = (board) => board.page.getByLabel(board.t("share-link"), { exact: true });
const codeIn = (board) => board.page.getByRole("img", { name: board.t("share-device-code") });

async function showCode(board) {
  await board.command(board.t("command-share"));
  await board.control("share-page-device").click();
}

async function follow(board, link) {
  await board.page.goto(link);
  await board.grid.waitFor();
}

/** One device shows its code, and the other opens what its camera reads. */
async function handOver(from, to) {
  await showCode(from);
  const link = await scan(await from.page.screenshot());
  await from.control("close").click();
  await follow(to, link);
  return link;
}

async function expectGames(board, count) {
  await expect(await board.listed()).toHaveCount(count);
  await board.control("close").click();
}

const solved = (...cells) =>
  cells.reduce((line, cell) => withCell(line, cell, SMALL_SOLVED[cell]), SMALL);

const NARROW = { ...PHONE, viewport: { width: 390, height: 664 } };
const SCREENS = {
  "390 px at scale 1": { ...NARROW, deviceScaleFactor: 1 },
  "390 px at scale 3, dark": { ...NARROW, deviceScaleFactor: 3, colorScheme: "dark" },
  "360 px in German": { ...PHONE, deviceScaleFactor: 2, language: "de" },
  "a phone on its side": { ...PHONE, viewport: { width: 740, height: 360 }, deviceScaleFactor: 2 },
  "a desktop": {},
  "a dark desktop": { colorScheme: "dark" },
  "forced colours": { colorScheme: "dark", contextOptions: { forcedColors: "active" } },
};

for (const [name, options] of Object.entries(SCREENS))
  test.describe(name, () => {
    test.use(options);

    test("a half-played 16×16 with its candidates is read from a screenshot", async ({
      board,
      page,
    }) => {
      await addAxe({ page });
      const position = halfPlayed(SPARSE, "A-P");
      await follow(board, `./#${position}`);
      await showCode(board);
      await expect(codeIn(board)).toBeInViewport({ ratio: 1 });
      await expect(linkIn(board)).toBeInViewport({ ratio: 1 });
      const link = await scan(await page.screenshot());
      await expect(linkIn(board)).toHaveValue(link);
      expect(link.replace(/&game=[^&]+/, "")).toContain(position);

      const { pixels, share } = await codeIn(board).evaluate((code) => {
        const { width } = code.getBoundingClientRect();
        const share = width / Math.min(innerWidth, innerHeight);
        return { pixels: (width * devicePixelRatio) / code.width, share };
      });
      expect(pixels).toBeCloseTo(Math.round(pixels));
      expect(share).toBeGreaterThan(0.5);
      expect(await page.evaluate(layoutFaults)).toEqual([]);
      if (!options.contextOptions) await expectNoViolation(page, name);
    });
  });

test("a game arrives with its name, time and position, and its finish counts", async ({
  board,
  page,
  phone,
}) => {
  await page.clock.install();
  await board.openChecked(SMALL);
  await board.enter(0, "a");
  await board.enter(1, "/bc/");
  await page.clock.runFor("10:00");
  await (await board.listed()).getByLabel("Name").fill("Zoë’s Rätsel & more");
  await board.control("close").click();

  await handOver(board, phone);
  await phone.expectStatus("handover-unknown.detail", { name: "Zoë’s Rätsel & more" });
  await phone.expectLine(solved(0));
  await expect(phone.cells.nth(1)).toHaveAccessibleName(/marks B C/);
  await expect(phone.page.getByRole("timer")).toHaveText(/1\d:\d\d/);

  for (const cell of await phone.where("[data-kind=blank]"))
    await phone.enter(cell, SMALL_SOLVED[cell]);
  await phone.expectStatus("play-won");
  await phone.listed();
  await phone.page.getByRole("dialog").getByRole("button", { name: "My times" }).click();
  await expect(phone.page.getByRole("dialog")).toContainText(/4×4.*1\d:\d\d/);
});

test("sent back, it updates the same game, and an old link undoes nothing", async ({
  board,
  phone,
}) => {
  await board.openChecked(SMALL);
  await board.enter(0, "a");
  const first = await handOver(board, phone);
  await phone.enter(1, "b");

  await handOver(phone, board);
  await board.expectStatus("handover-newer");
  await board.expectLine(solved(0, 1));
  await board.enter(8, "b");
  await handOver(board, phone);
  await phone.expectStatus("handover-newer");
  await handOver(phone, board);
  await board.expectStatus("handover-same");
  await follow(phone, first);
  await phone.expectStatus("handover-older");

  for (const device of [board, phone]) {
    await device.page.reload();
    await device.expectLine(solved(0, 1, 8));
    await expectGames(device, 1);
  }
});

test("if both have moved, both are kept, and the status says so", async ({ board, phone }) => {
  await board.openChecked(SMALL);
  await board.enter(0, "a");
  await handOver(board, phone);
  await phone.enter(1, "b");
  await board.enter(8, "b");

  await handOver(phone, board);
  await board.expectStatus("handover-diverged");
  await board.expectLine(solved(0, 1));
  const rows = await board.listed();
  await expect(rows).toHaveCount(2);
  await rows.last().getByRole("button", { name: "Resume" }).click();
  await board.expectLine(solved(0, 8));
});

test("the example of a first visit is known when it comes back", async ({ board, phone }) => {
  await board.open();
  await handOver(board, phone);
  const [cell] = await phone.where("[data-kind=blank]");
  await phone.enter(cell, "a");
  await board.page.goto("about:blank");
  await handOver(phone, board);
  await board.expectStatus("handover-newer");
  await board.expectLine(await phone.line());
  await expectGames(board, 1);
});

test("an ordinary progress link opens as a game of its own", async ({ board, page, phone }) => {
  await board.openChecked(SMALL);
  await board.enter(0, "a");
  await handOver(board, phone);
  await board.enter(1, "b");
  await board.command("Share");
  await page.getByLabel("Link to").selectOption("The puzzle with my progress");
  await follow(phone, await linkIn(board).inputValue());
  await phone.expectLine(solved(0, 1));
  await expectGames(phone, 2);
});

test("the code holds still as the clock runs, and follows a move in another tab", async ({
  board,
  context,
  page,
}) => {
  await page.clock.install();
  await board.openChecked(GENTLE);
  await board.enter(BLANK, "a");
  await showCode(board);
  const first = await scan(await page.screenshot());
  await page.clock.runFor("01:30");
  expect(await scan(await page.screenshot())).toBe(first);

  const other = new Board(await context.newPage());
  await other.open(GENTLE);
  await other.enter(BLANK, "b");
  await expect(linkIn(board)).not.toHaveValue(first);
  await expect(linkIn(board)).toHaveValue(await scan(await page.screenshot()));
});

test("a game that is too large for a code has its link, and says why", async ({
  board,
  page,
  phone,
}) => {
  // Each of the 625 cells is a cage.
  const cages = Array.from({ length: 625 }, (_, cell) => {
    const [row, column] = [Math.floor(cell / 25), cell % 25];
    return `${((row * 5 + Math.floor(row / 5) + column) % 25) + 1}r${row + 1}c${column + 1}`;
  });
  await board.open(`${".".repeat(625)}&rules=killer&cages=${cages.join("_")}&alphabet=1-25`);
  await showCode(board);
  await expect(page.getByRole("dialog")).toContainText("too large for a QR code");
  await expect(codeIn(board)).toHaveCount(0);
  await board.button("Copy link").click();
  await follow(phone, await page.evaluate(() => navigator.clipboard.readText()));
  await phone.expectStatus("handover-unknown");
  await expect(phone.cells).toHaveCount(625);
});

test("an embedded board goes to the full page twice, as one game", async ({
  baseURL,
  board,
  page,
}) => {
  const frame = `<iframe src="${baseURL}embed.html#p=${SMALL}" width="700" height="620"></iframe>`;
  const html = `<!doctype html><link rel="icon" href="data:,">${frame}`;
  const blog = await serve(new Map([["index.html", html]]), "/", "localhost");
  try {
    await page.goto(blog.url);
    const embedded = new Board(page, page.frameLocator("iframe"));
    const visits = [
      [0, "handover-unknown", solved(0)],
      [1, "handover-newer", solved(0, 1)],
    ];
    for (const [cell, news, line] of visits) {
      await embedded.enter(cell, SMALL_SOLVED[cell]);
      const popup = page.waitForEvent("popup");
      await embedded.root.getByRole("link", { name: board.t("embed-full-page") }).click();
      const full = new Board(await popup);
      await full.expectStatus(news);
      await full.expectLine(line);
      await expectGames(full, 1);
      await full.page.close();
    }
  } finally {
    blog.stop();
  }
});
