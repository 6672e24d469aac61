// The ways in, today's puzzle and the calendar.

import { addAxe, expectNoViolation } from "./axe.js";
import { ANY, BLANK, EMPTY, expect, GENTLE, PHONE, test } from "./board.js";
import { PSEUDO } from "./languages.js";
import { layoutFaults } from "./layout.js";

const WAYS = ["Today", "Scan", "New", "Open"];
const HOUR = 3_600_000;

test.use({ timezoneId: "Europe/Berlin" });

const dayIn = (page, date) => page.getByRole("button", { name: date });

/** A 4×4 of that day of March 2026 was finished, so Today makes 4×4 puzzles. */
function haveFinished(page, day) {
  const time = { id: "a", side: 4, level: "easy", rules: [], seconds: 9, date: 1 };
  return page.addInitScript(
    (record) => localStorage.setItem("hexadoku:time:a", JSON.stringify(record)),
    { ...time, day: { year: 2026, month: 3, day } },
  );
}

async function finish(board) {
  await board.expectStatus("daily-of", { date: ANY });
  for (const cell of await board.where("[data-value='']")) {
    await board.cells.nth(cell).click();
    await board.aid("Reveal this cell");
  }
  await expect(board.status).toContainText("You solved it");
}

for (const [name, device] of [
  ["a phone", PHONE],
  ["a desktop", {}],
]) {
  test.describe(`on ${name}`, () => {
    test.use(device);

    test("a first visit has each way in once, in view, and play puts them away", async ({
      board,
      page,
    }) => {
      await board.openChecked();
      await expect(board.status).toContainText("Play or solve any 16×16 Sudoku");
      for (const way of WAYS) await expect(board.button(way)).toBeInViewport({ ratio: 1 });
      const camera = page.waitForEvent("filechooser");
      await board.button("Scan").click();
      expect(await (await camera).element().getAttribute("capture")).toBe("environment");
      await board.enter(BLANK, "a");
      await expect(board.button("Scan")).toBeHidden();
      await board.command("Open");
      await board.button("Type one in").click();
      await board.expectLine(EMPTY);
    });

    test("a double tap on Today makes one game, and does not go on to the calendar", async ({
      board,
      page,
    }) => {
      await board.openChecked();
      await board.tapTwice(board.button("Today"));
      await expect(board.status).toContainText("One solution · Medium");
      const daily = await board.line();
      await board.paste(GENTLE);
      if (device.isMobile) await board.button("Menu").click();
      await board.tapTwice(board.button("Today"));
      await board.expectLine(daily);
      await expect(page.getByRole("dialog")).toBeHidden();
      expect(Object.keys(await board.saved())).toHaveLength(2);
    });
  });
}

test("Today says that it is working, and can be stopped", async ({ board, page }) => {
  await board.stallJob("generate", "kind");
  await page.addInitScript(() => {
    const day = { year: 2026, month: 3, day: 1 };
    const time = { id: "a", side: 25, level: "expert", rules: [], seconds: 9, date: 1, day };
    localStorage.setItem("hexadoku:time:a", JSON.stringify(time));
  });
  await board.openChecked();
  await board.button("Today").click();
  await expect(board.status).toContainText("Making the puzzle… 25×25 Expert");
  await board.button("Stop").click();
  await board.expectStatus("verdict-unique");
  await board.expectLine(GENTLE);
});

test("a finished day offers the next at midnight, and after a sleep", async ({ board, page }) => {
  await haveFinished(page, 1);
  // The clocks go forward on the 29th, which has 23 hours.
  await page.clock.install({ time: "2026-03-28T23:00+01:00" });
  await board.open();
  await board.button("Today").click();
  await finish(board);
  await expect(board.button("Next puzzle")).toHaveClass(/primary/);
  await page.clock.fastForward(HOUR);
  await expect(board.button("Today’s puzzle")).toHaveClass(/primary/);
  await page.reload();
  await board.button("Today’s puzzle").click();
  await expect(board.status).toContainText("Mar 29, 2026");
  await finish(board);
  await page.clock.setSystemTime("2026-03-30T00:01+02:00");
  await board.button("Today’s puzzle").click();
  await expect(board.status).toContainText("Mar 30, 2026");
});

test("the open calendar follows midnight into a new month", async ({ board, page }) => {
  await haveFinished(page, 31);
  await page.clock.install({ time: "2026-03-31T23:00+02:00" });
  await board.open();
  await board.button("Calendar").click();
  await expect(dayIn(page, "March 31, 2026: done")).toBeFocused();
  await expect(board.button("Next month")).toBeDisabled();
  await page.clock.fastForward(HOUR);
  await expect(dayIn(page, "April 1, 2026")).toHaveAttribute("aria-current", "date");
  await expect(dayIn(page, "April 1, 2026")).toBeFocused();
  await dayIn(page, "April 2, 2026").click({ force: true });
  await expect(dayIn(page, "April 2, 2026")).toBeDisabled();
  await dayIn(page, "April 1, 2026").click();
  await expect(board.status).toContainText("Apr 1, 2026");
});

test("keys move through the days up to today, and open one", async ({ board, page }) => {
  await haveFinished(page, 18);
  await page.clock.install({ time: "2026-03-18T12:00+01:00" });
  await board.open();
  await board.button("Calendar").press("Enter");
  await expect(page.getByRole("dialog").getByRole("columnheader").first()).toHaveText("Sun");
  for (const [key, date] of [
    ["ArrowDown", "March 18, 2026"],
    ["Home", "March 15, 2026"],
    ["PageUp", "February 15, 2026"],
    ["ArrowDown", "February 22, 2026"],
    ["End", "February 28, 2026"],
    ["ArrowRight", "March 1, 2026"],
    ["ArrowUp", "February 22, 2026"],
    ["Shift+PageUp", "February 22, 2025"],
    ["ArrowLeft", "February 21, 2025"],
  ]) {
    await page.keyboard.press(key);
    await expect(dayIn(page, date)).toBeFocused();
  }
  await page.keyboard.press("Enter");
  await expect(board.status).toContainText("Feb 21, 2025");
});

test("the calendar chooses the size and level, which Today keeps", async ({ board, page }) => {
  await haveFinished(page, 18);
  await page.clock.install({ time: "2026-03-18T12:00+01:00" });
  await board.open();
  await board.button("Calendar").click();
  await page.getByLabel("Rules", { exact: true }).selectOption("Killer");
  await page.getByLabel("Size", { exact: true }).selectOption("25×25");
  await expect(page.getByRole("alert")).toContainText("Killers are not made");
  await expect(dayIn(page, "March 17, 2026")).toBeDisabled();
  await page.getByLabel("Rules", { exact: true }).selectOption("Classic");
  await page.getByLabel("Size", { exact: true }).selectOption("9×9");
  await page.getByLabel("Level", { exact: true }).selectOption("Hard");
  await expect(dayIn(page, "March 18, 2026: done at another size")).toBeVisible();
  await dayIn(page, "March 17, 2026").click();
  await expect(board.cells).toHaveCount(81);
  await board.enter((await board.line()).indexOf("."), "1");
  await page.reload();
  await board.button("Today").click();
  await expect(board.status).toHaveText(/Hard.*Mar 18, 2026/);
  await board.button("Calendar").click();
  await expect(dayIn(page, "March 17, 2026: begun")).toBeVisible();
});

for (const [language, firstDay] of [
  ["de", "Mo"],
  [PSEUDO, "Sun"],
]) {
  test.describe(language, () => {
    test.use({ ...PHONE, language });

    test("the calendar fits a phone, and its lists stay put as months turn", async ({
      board,
      page,
    }) => {
      await addAxe({ page });
      await haveFinished(page, 18);
      await page.clock.install({ time: "2026-03-18T12:00+01:00" });
      await board.open();
      await board.command(board.t("command-calendar"));
      await expect(page.getByRole("dialog").getByRole("columnheader").first()).toHaveText(firstDay);
      expect(await page.evaluate(layoutFaults)).toEqual([]);
      await expectNoViolation(page, "the calendar");
      const size = page.getByLabel(board.t("new-puzzle-size"), { exact: true });
      const before = await size.boundingBox();
      await board.control("calendar-previous").click();
      expect(await size.boundingBox()).toEqual(before);
    });
  });
}
