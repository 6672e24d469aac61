// How the page comes by its language. `layout.spec.js` checks that each screen can bear it.

import { CATALOGUE } from "../../scripts/lib/sizes.mjs";
import { BLANK, Board, expect, GENTLE, KILLER, SMALL, test, withCell } from "./board.js";
import { tagIn } from "./languages.js";

const GERMAN = /catalogue-de-/;

async function expectLanguage(page, tag) {
  await expect(page.locator("html")).toHaveAttribute("lang", tag);
  await expect(page.getByRole("grid", { name: { en: "Puzzle", de: "Rätsel" }[tag] })).toBeVisible();
}

/** Chooses in Settings, which stays open. "" is the browser's language. */
async function choose(board, tag) {
  if (!(await board.page.getByRole("dialog").isVisible())) await board.command(/Settings|Einst/);
  await board.page.getByLabel(/^(Language|Sprache)$/).selectOption(tag);
}

function setting(page) {
  return page.evaluate(() => JSON.parse(localStorage.getItem("hexadoku:preferences"))?.language);
}

function browserSpeaks(page, languages) {
  return page.addInitScript(
    (value) => Object.defineProperty(navigator, "languages", { value }),
    languages,
  );
}

/** All that the page shows or speaks. */
function wordsOn(page) {
  return page.evaluate(() => [
    document.title,
    document.querySelector("meta[name=description]").content,
    document.body.textContent.replace(/\d+:\d\d/g, ""),
    ...[...document.querySelectorAll("[aria-label], [title]")].map(({ ariaLabel, title }) =>
      `${ariaLabel} ${title}`.replace(/\d+:\d\d/, ""),
    ),
  ]);
}

for (const [languages, tag] of [
  [["de-AT", "en"], "de"],
  [["tlh", "not a tag", "DE", "en"], "de"],
  [["en-GB", "de"], "en"],
  [["tlh"], "en"],
]) {
  test(`a browser that reads ${languages.join(", ")} gets only ${tag}`, async ({ page }) => {
    const fetched = [];
    page.on("request", (request) => fetched.push(request.url()));
    await browserSpeaks(page, languages);
    await page.goto("./");
    await expectLanguage(page, tag);
    await page.waitForLoadState("networkidle");
    expect(fetched.flatMap((url) => tagIn(url) ?? [])).toEqual([tag]);
    expect(fetched.filter((url) => url.includes("latin-wght"))).toEqual([]);
  });
}

test("the catalogue and the engine are fetched side by side", async ({ board, page }) => {
  const releases = await Promise.all([board.holdBack(CATALOGUE), board.holdBack(/\.wasm$/)]);
  const asked = [CATALOGUE, /\.wasm$/].map((url) => page.waitForRequest(url));
  await Promise.all([...asked, page.goto("./")]);
  for (const release of releases) release();
  await expectLanguage(page, "en");
});

test("the browser's region sets the form of dates", async ({ page }) => {
  await page.clock.setFixedTime("2031-01-15T12:00");
  await browserSpeaks(page, ["de-CH", "en-GB"]);
  await page.goto(`index.html#p=${SMALL}&lang=en`);
  await new Board(page).command("My puzzles");
  await expect(page.getByLabel("Name").first()).toHaveValue(/^Puzzle of 15\W(Jan|01)/);
});

test("a link outranks the setting in its own tab, until the player chooses", async ({
  board,
  context,
  page,
}) => {
  await board.open();
  await choose(board, "de");
  await expect(page).toHaveTitle(/Löser/);
  const other = await context.newPage();
  await other.goto("./");
  await expectLanguage(other, "de");

  const linked = new Board(await context.newPage());
  await linked.page.goto(`index.html#p=${SMALL}&lang=EN-gb`);
  await expectLanguage(linked.page, "en");
  await linked.enter(0, "a");
  await linked.page.reload();
  await expectLanguage(linked.page, "en");
  await linked.expectLine(withCell(SMALL, 0, "A"));
  expect(await setting(page)).toBe("de");

  await choose(linked, "de");
  await expect(linked.page).toHaveTitle(/Löser/);
  await linked.page.reload();
  await expectLanguage(linked.page, "de");
  await choose(linked, "");
  await expect(linked.page).toHaveTitle(/solver/);
  expect(await setting(page)).toBeUndefined();
});

test("an unknown language in a link is passed over", async ({ page }) => {
  await browserSpeaks(page, ["de"]);
  await page.goto(`index.html#p=${SMALL}&lang=tlh`);
  await expectLanguage(page, "de");
});

test("`lang` may stand anywhere in a link, or alone", async ({ board, context, page }) => {
  await board.open(KILLER);
  await expect.poll(() => page.url()).toContain("alphabet=");
  const [fragment, line] = [new URL(page.url()).hash.slice(1), await board.line()];
  for (const link of [`${fragment}&lang=de`, `lang=de&${fragment}`, "lang=de"]) {
    const tab = new Board(await context.newPage(), undefined, "de");
    await tab.page.goto(`index.html#${link}`);
    await tab.expectLine(line);
    await expect(tab.page.locator(".grid .corner").first()).toBeVisible();
  }
});

test("a change in mid-game loses nothing, and leaves nothing in the old language", async ({
  board,
  page,
}) => {
  const play = async (each) => {
    await each.openChecked(GENTLE);
    await each.enter(GENTLE.lastIndexOf("."), "/ab");
    await each.tellHint();
  };
  await play(board);
  await page.evaluate(() => Object.assign(window, { isSameVisit: true }));
  const english = await wordsOn(page);
  await choose(board, "de");
  await expect(page.getByRole("dialog", { name: "Einstellungen" })).toBeVisible();
  await expect(page.getByRole("option", { name: "English", exact: true })).toHaveAttribute(
    "lang",
    "en",
  );
  await page.keyboard.press("Escape");

  const context = await page.context().browser().newContext({ locale: "de" });
  const native = new Board(await context.newPage(), undefined, "de");
  await play(native);
  await expect.poll(() => wordsOn(page)).toEqual(await wordsOn(native.page));
  await context.close();

  await page.evaluate(() => location.assign("#lang=en"));
  await expect.poll(() => wordsOn(page)).toEqual(english);
  expect(await board.where("[aria-selected=true]")).toEqual([GENTLE.lastIndexOf(".")]);
  expect(await page.evaluate(() => window.isSameVisit)).toBe(true);
  expect(page.url()).toContain(GENTLE);
});

test("a link to another puzzle changes the language with it", async ({ board, page }) => {
  await board.open(GENTLE);
  await page.goto(`index.html#p=${SMALL}&lang=de`);
  await new Board(page, page, "de").expectLine(SMALL);
});

test("two quick changes end on the last", async ({ board, page }) => {
  await board.open();
  const release = await board.holdBack(GERMAN);
  await choose(board, "de");
  await choose(board, "en");
  const arrived = page.waitForEvent("requestfinished", (request) => GERMAN.test(request.url()));
  release();
  await arrived;
  await board.button("Close").click();
  await expectLanguage(page, "en");
  expect(await setting(page)).toBe("en");
});

test("an embedded board follows its link, and passes the language on", async ({ page }) => {
  await page.goto(`embed.html#p=${SMALL}&lang=de`);
  await expectLanguage(page, "de");
  await expect(page).toHaveTitle("Ein Sudoku von Hexadoku");
  await expect(page.getByRole("link")).toHaveAttribute("href", /&lang=de$/);
  await page.reload();
  await expectLanguage(page, "de");
  await page.goto(`embed.html#p=${SMALL}`);
  await expectLanguage(page, "en");
});

test.describe("when a file cannot be had", () => {
  test.use({ allowErrors: true });

  test("a change leaves the old language, and says so", async ({ board, page }) => {
    await board.open();
    await board.enter(BLANK, "a");
    await page.route(GERMAN, (route) => route.fulfill({ body: "<!doctype html>Log in" }));
    await choose(board, "de");
    await expect(page.getByRole("alert")).toContainText("“Deutsch” could not be loaded");
    await expect(page.getByLabel("Language")).toHaveValue("");
    expect(await setting(page)).toBeUndefined();
    await page.unrouteAll();
    await choose(board, "de");
    await expect(page).toHaveTitle(/Löser/);
    await expect(page.getByText("Deutsch“")).toBeHidden();
    await expect(page.getByRole("alert")).toBeHidden();
  });

  test("the page starts in another language, or else says so in English", async ({
    board,
    page,
  }) => {
    await page.route(GERMAN, (route) => route.abort());
    await page.goto("index.html#lang=de");
    await expect(board.status).toContainText("“Deutsch” could not be loaded");
    await page.route(CATALOGUE, (route) => route.abort());
    await page.reload();
    await expect(page.getByRole("alert")).toContainText("Check your connection");
  });

  test("the lack of WebAssembly is told in the player's language", async ({ page }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto("index.html#lang=de");
    await expect(page.getByRole("alert")).toContainText("WebAssembly ist ausgeschaltet");
  });
});
