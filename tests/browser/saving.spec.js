import {
  BLANK,
  Board,
  EMPTY,
  expect,
  FEW_GUESSES,
  FIXTURE,
  GENTLE,
  RECORD,
  SMALL,
  SPARSE,
  test,
  withCell,
} from "./board.js";

function storedGames(page) {
  return page.evaluate(() => ({ ...localStorage }));
}

function fillStorage(page) {
  return page.evaluate(() => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {}
    }
  });
}

function importText(page, text) {
  const file = { name: "games.json", mimeType: "application/json", buffer: Buffer.from(text) };
  return page.locator("dialog input[type=file]").setInputFiles(file);
}

test("the same link, or the bare address, resumes with marks, history and time", async ({
  board,
  page,
}) => {
  await board.open(SMALL);
  await board.enter(1, "/bd/");
  await expect(page.getByRole("timer")).not.toHaveText("0:00");
  await board.enter(0, "ac");
  await board.button("Undo").click();
  for (const puzzle of [SMALL, undefined]) {
    await page.goto("about:blank");
    await board.open(puzzle);
    await board.expectLine(withCell(SMALL, 0, "A"));
    await board.expectMarks(1, "BD");
    await expect(page.getByRole("timer")).not.toHaveText("0:00");
  }
  await board.button("Redo").click();
  await board.expectLine(withCell(SMALL, 0, "C"));
});

test("a reload straight after a clue keeps it", async ({ board, page }) => {
  await board.open(SMALL);
  await board.button("Edit").click();
  await board.enter(0, "a");
  await page.reload();
  await board.expectLine(withCell(SMALL, 0, "A"));
  expect(await board.where('[data-kind="entry"]')).toEqual([]);
});

test("Undo never leaves its game", async ({ board, page }) => {
  await board.open(SMALL);
  await board.enter(0, "b");
  const [[key, { moves, made }]] = Object.entries(await board.saved());
  await board.paste(GENTLE);
  await board.expectLine(GENTLE);
  await board.enter(BLANK, "a");
  for (let times = 0; times < 4; times++) await page.keyboard.press("ControlOrMeta+z");
  await board.expectLine(GENTLE);
  expect((await board.saved())[key]).toMatchObject({ moves, made });
});

test("Undo does not revive a deleted game", async ({ board, page }) => {
  await board.open(SMALL);
  await board.enter(0, "b");
  await board.enter(1, "a");
  const [key] = Object.keys(await board.saved());
  await board.paste(GENTLE);
  await board.expectLine(GENTLE);
  await (await board.listed()).last().getByRole("button", { name: "Delete" }).click();
  await page.keyboard.press("Escape");
  for (let times = 0; times < 2; times++) await page.keyboard.press("ControlOrMeta+z");
  await board.expectLine(GENTLE);
  expect(await board.saved()).not.toHaveProperty([key]);
});

test("a pasted puzzle is kept with no move, whatever is opened or watched next", async ({
  board,
  page,
}) => {
  await board.open();
  await board.paste(SMALL);
  await board.expectLine(SMALL);
  await board.button("Watch").click();
  await page.getByLabel("Puzzle to watch").selectOption("A few guesses");
  await board.expectLine(FEW_GUESSES);
  await board.button("Play").click();
  await board.expectLine(SMALL);
  await board.command("Open");
  await board.button("Type one in").click();
  await page.reload();
  await (await board.listed()).getByRole("button", { name: "Resume" }).click();
  await board.expectLine(SMALL);
});

test("a name is typed key by key, with its spaces", async ({ board, page }) => {
  await board.open(SMALL);
  await board.enter(0, "a");
  await (await board.listed()).getByLabel("Name").selectText();
  await page.keyboard.type("My hard one");
  await page.reload();
  await expect((await board.listed()).getByLabel("Name")).toHaveValue("My hard one");
});

test("a name that is edited back to what it was is still the page's own", async ({
  board,
  page,
}) => {
  await board.open(SMALL);
  const box = (await board.listed()).getByLabel("Name");
  const storedName = async () => JSON.parse(Object.values(await storedGames(page))[0]).about.name;
  await box.press("End");
  await box.press("x");
  expect(await storedName()).toMatch(/^Puzzle of .*x$/);
  await box.press("Backspace");
  await box.blur();
  expect(await storedName()).toMatchObject({ kind: "dated", number: 1 });
});

test("the game on the board is brought back to the board", async ({ board, page }) => {
  await board.open(SMALL);
  await board.enter(0, "a");
  await (await board.listed()).getByRole("button", { name: "Delete" }).click();
  await board.expectLine(SMALL);
  await board.button("Bring it back").click();
  await page.keyboard.press("Escape");
  await board.expectLine(withCell(SMALL, 0, "A"));
});

test("the browser is asked to keep the games, and the player is told to export them", async ({
  board,
  page,
}) => {
  await board.open(SMALL);
  await page.evaluate(() => {
    navigator.storage.persist = async () => {
      window.wasAsked = true;
    };
  });
  await board.enter(0, "a");
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);
  await board.listed();
  await expect(page.getByRole("dialog")).toContainText("Export your puzzles first");
});

test("an import into full storage is not called a success", async ({ board, page }) => {
  await board.open();
  await fillStorage(page);
  await board.listed();
  await importText(page, FIXTURE);
  await expect(page.getByRole("dialog")).toContainText("1 puzzle could not be saved");
  await expect(page.getByRole("dialog")).not.toContainText("Imported");
});

test("games are renamed, exported, deleted and imported", async ({ board, page }) => {
  await board.open();
  await board.enter(BLANK, "a");
  const rows = await board.listed();
  await rows.getByLabel("Name").selectText();
  await page.keyboard.type("<b>March</b>");
  await page.keyboard.press("Enter");
  const file = await board.download("Export all");
  await board.button("Delete <b>March</b>").click();
  await board.expectLine(GENTLE);
  expect(await storedGames(page)).toEqual({});
  await importText(page, file);
  await expect(rows.first()).toContainText("1 of ");
  await importText(page, file);
  await expect(page.getByText("You had 1 of them already")).toBeVisible();
  await importText(page, file.slice(0, -9));
  await expect(page.getByText("The file is damaged")).toBeVisible();
  await board.button("Resume <b>March</b>").click();
  await board.expectLine(withCell(GENTLE, BLANK, "A"));
});

test("an export past a limit is refused, and one at the limit opens", async ({ board, page }) => {
  test.slow();
  const exportOf = (count) =>
    JSON.stringify({ ...JSON.parse(FIXTURE), games: Array(count).fill(RECORD) });
  await board.open();
  await board.paste(exportOf(5001));
  await expect(board.status).toContainText("The limit is 5,000 puzzles");
  await board.listed();
  await importText(page, FIXTURE.padEnd(20 * 2 ** 20 + 1));
  await expect(page.getByText("The limit is 20 MiB")).toBeVisible();
  expect(await storedGames(page)).toEqual({});
  await importText(page, exportOf(5000));
  await expect(page.getByText("Imported 5,000 puzzles")).toBeVisible({ timeout: 60_000 });
});

test("a version 1 export opens", async ({ board }) => {
  await board.open();
  await board.paste(FIXTURE);
  await expect(board.status).toContainText("Imported 1 puzzle");
  await expect(await board.listed()).toContainText("12:34");
  await board.button("Resume Every kind of move").click();
  await board.expectLine("..CDCDAB.ADCDCBA");
  await board.expectMarks(0, "A");
});

test("two tabs play one game, and neither loses a move", async ({ board, context }) => {
  await board.open(SMALL);
  await board.enter(0, "a");
  const other = new Board(await context.newPage());
  await other.open(SMALL);
  await other.enter(1, "b");
  await board.enter(8, "b");
  await other.enter(15, "a");
  for (const tab of [board, other]) await tab.expectLine("ABCDCDABBADCDC.A");
  await expect(await board.listed()).toHaveCount(1);
});

test("where two tabs have moved at the same moment, both versions are kept", async ({
  board,
  page,
}) => {
  await board.open(SMALL);
  await board.enter(0, "a");
  await page.evaluate(() => {
    const [[key, text]] = Object.entries(localStorage);
    localStorage.setItem(key, text.replace('"cells":[0]', '"cells":[15]'));
  });
  await board.enter(1, "b");
  await expect(page.getByRole("alert")).toContainText("both versions are kept");
  await board.expectLine("ABCDCDAB.ADCDC..");
  await (await board.listed()).last().getByRole("button", { name: "Resume" }).click();
  await board.expectLine(withCell(SMALL, 15, "A"));
});

test("full storage gets a warning while play goes on, and saving resumes with room", async ({
  board,
  page,
}) => {
  await board.open(SMALL);
  await fillStorage(page);
  await board.enter(0, "a");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await board.enter(1, "b");
  expect(JSON.parse(await board.download("Export")).games[0].moves).toHaveLength(2);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await board.enter(8, "b");
  await expect(page.getByRole("alert")).toBeHidden();
  await page.reload();
  await board.expectLine("ABCDCDABBADCDC..");
});

test("blocked storage gets a warning while play goes on", async ({ board, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await board.open(SMALL);
  await board.enter(0, "a");
  await expect(page.getByRole("alert")).toContainText("blocks storage");
  await board.paste(SPARSE);
  await board.expectLine(SPARSE);
  await board.paste(SMALL);
  await board.expectLine(withCell(SMALL, 0, "A"));
});

test("damaged and newer records are set aside untouched, and the others open", async ({
  board,
  page,
}) => {
  const bad = {
    "hexadoku:game:cut": JSON.stringify(RECORD).slice(0, 200),
    "hexadoku:game:newer": JSON.stringify({ ...RECORD, version: 99 }),
  };
  await board.open();
  await page.evaluate((records) => Object.assign(localStorage, records), {
    ...bad,
    "hexadoku:game:good": JSON.stringify(RECORD),
  });
  await page.goto("about:blank");
  await board.open();
  await expect(page.getByRole("alert")).toContainText("2 saved puzzles could not be opened");
  await board.enter(0, "a");
  await board.expectLine("A.CDCDAB.ADCDCBA");
  const rows = await board.listed();
  for (const fault of ["It is damaged", "a newer Hexadoku"])
    await expect(rows.filter({ hasText: fault })).toHaveCount(1);
  expect(await storedGames(page)).toMatchObject(bad);
});

test("a link carries progress, beside the receiver's own game, and resumes", async ({
  board,
  page,
}) => {
  await board.open(SMALL);
  await board.enter(0, "a");
  await board.enter(1, "/bd/");
  await board.button("Share").click();
  await page.getByLabel("Link to").selectOption({ index: 1 });
  const link = await page.getByLabel("The link").inputValue();
  await board.button("Close").click();
  await board.enter(15, "a");

  for (const damaged of [
    link.slice(0, -3),
    link.replace(/=A-D.*/, "=A-"),
    link.replace("#p=%2E", "#p="),
    link.split("&")[0],
  ]) {
    await page.goto("about:blank");
    await page.goto(damaged);
    await expect(board.status).toContainText("That link could not be read");
    await board.expectLine("A.CDCDAB.ADCDC.A");
  }

  await page.goto(link);
  await board.expectLine(withCell(SMALL, 0, "A"));
  await board.expectMarks(1, "BD");
  await board.enter(8, "b");
  await page.goto("about:blank");
  await page.goto(link);
  await board.expectLine("A.CDCDABBADCDC..");
  await expect(await board.listed()).toHaveCount(2);
});

test("a reload that crosses a change of address still finds its game", async ({ board, page }) => {
  await board.open(EMPTY);
  await board.enter(0, "a");
  await expect(page).toHaveURL(/#p=A\./);
  const stale = page.url();
  await board.enter(1, "b");
  await expect(page).toHaveURL(/#p=AB/);
  // This is where Chromium lands when the two coincide.
  await page.evaluate((address) => history.replaceState(null, "", address), stale);
  await page.reload();
  await board.expectLine(`AB${EMPTY.slice(2)}`);
});
