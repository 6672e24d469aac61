// Share's link, and the way among its pages.

import { addAxe, expectNoViolation } from "./axe.js";
import { expect, GENTLE, PHONE, SMALL, SMALL_SOLVED, test, withCell } from "./board.js";

/** Runs in the page. The test closes this share sheet, with the name of an error or without. */
function addSheet() {
  window.offered = [];
  navigator.share = ({ url }) =>
    new Promise((resolve, reject) => {
      if (window.closeSheet) throw new DOMException("", "InvalidStateError");
      window.offered.push(url);
      window.closeSheet = (error) => {
        delete window.closeSheet;
        error ? reject(new DOMException("", error)) : resolve();
      };
    });
}

const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());
const linkIn = (page) => page.getByLabel("The link", { exact: true }).inputValue();

test.describe("with a share sheet", () => {
  test.use(PHONE);
  test.beforeEach(({ page }) => page.addInitScript(addSheet));

  for (const [ending, error, isCopied] of [
    ["is used", undefined, false],
    ["is cancelled", "AbortError", false],
    ["fails", "NotAllowedError", true],
  ])
    test(`one that ${ending} copies ${isCopied ? "the link" : "nothing"}`, async ({
      board,
      page,
    }) => {
      await board.open(GENTLE);
      await page.evaluate(() => navigator.clipboard.writeText("mine"));
      await board.command("Share");
      const link = await linkIn(page);
      await board.tapTwice(board.button("Send link"));
      expect(await page.evaluate(() => window.offered)).toEqual([link]);
      await page.evaluate((name) => window.closeSheet(name), error);
      await expect(page.locator(".news")).toHaveText(isCopied ? "Link copied." : "");
      expect(await clipboardOf(page)).toBe(isCopied ? link : "mine");

      await board.button("Send link").click();
      expect(await page.evaluate(() => window.offered)).toEqual([link, link]);
    });

  test("Share fits, has one blue button, and can still copy", async ({ board, page }) => {
    await addAxe({ page });
    await board.open(GENTLE);
    await board.command("Share");
    await expect(page.locator("dialog .primary")).toHaveText(["Send link"]);
    await expect(board.button("Embed")).toBeInViewport({ ratio: 1 });
    await expectNoViolation(page, "Share");
    await board.button("Copy").click();
    expect(await clipboardOf(page)).toContain(`#p=${GENTLE}`);
  });

  test("Watch sends its link in the same way", async ({ board, page }) => {
    await page.goto("./#watch=seven");
    await board.button("Step").waitFor();
    await board.command("Share");
    await board.button("Send link").click();
    expect(await page.evaluate(() => window.offered)).toEqual([
      expect.stringContaining("#watch=seven"),
    ]);
  });
});

test.describe("without a share sheet", () => {
  test.beforeEach(({ page }) => page.addInitScript(() => delete Navigator.prototype.share));

  test("the blue button copies the link, and says so until the link changes", async ({
    board,
    page,
  }) => {
    await board.open(SMALL);
    await board.enter(0, "a");
    await board.command("Share");
    await board.button("Copy link").click();
    await expect(page.locator(".news")).toHaveText("Link copied.");
    expect(await clipboardOf(page)).toMatch(new RegExp(`#p=${SMALL}&alphabet=[^&]+$`));
    await page.getByLabel("Link to").selectOption("The puzzle with my progress");
    await expect(page.locator(".news")).toBeEmpty();
  });

  test("a copy that is refused says so", async ({ board, page }) => {
    await board.open(SMALL);
    await page.evaluate(() => {
      navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
    });
    await board.command("Share");
    await board.button("Copy link").click();
    await expect(page.locator(".news")).toContainText("Not copied");
  });
});

test("the keyboard goes to another page and back, and the choice of link stays", async ({
  board,
  page,
}) => {
  await board.open(SMALL);
  await board.enter(0, "a");
  await board.command("Share");
  await page.getByLabel("Link to").selectOption("The puzzle with my progress");
  await board.button("Picture").press("Enter");
  await expect(page.getByRole("dialog", { name: "Picture" })).toBeVisible();
  await expect(board.button("Back to Share")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(board.button("Picture")).toBeFocused();
  expect(await linkIn(page)).toContain("progress=");
});

test("a puzzle's link has its prize cells, opens as one game, and its finish counts", async ({
  board,
  page,
}) => {
  await board.openChecked(SMALL);
  await board.enter(1, "b");
  await board.aid("Add prize cells");
  await board.command("Share");
  const link = await linkIn(page);
  await expect(page).toHaveURL(link);
  const follow = async () => {
    await page.goto("about:blank");
    await page.goto(link);
    await board.grid.waitFor();
  };
  await follow();
  await board.expectLine(withCell(SMALL, 1, "B"));
  await page.goto("about:blank");
  await page.goto("icon-192.png");
  await page.evaluate(() => localStorage.clear());
  await follow();
  await board.expectLine(SMALL);
  await board.enter(1, "b");
  await follow();
  await expect(page.locator(".code")).toHaveText("B");
  for (const cell of await board.where("[data-kind=blank]"))
    await board.enter(cell, SMALL_SOLVED[cell]);
  await expect
    .poll(async () => Object.values(await board.saved()).map(({ about }) => about.timing))
    .toEqual(["counted"]);
});
