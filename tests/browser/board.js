// What every browser test needs: a handle on the page, and puzzles.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { solves } from "../puzzles.js";
import { catalogueOf, PSEUDO, servePseudoLanguage } from "./languages.js";
import { spaceOutTaps, stallJob, stopTime } from "./timing.js";

export * from "../puzzles.js";
export { expect };

/** An export of version 1, and its one game. */
export const FIXTURE = readFileSync("tests/fixtures/games-1.json", "utf8");
export const [RECORD] = JSON.parse(FIXTURE).games;

/** The script of the engine's workers. */
export const WORKER = /\/worker-[^/]*\.js$/;

/** It stands for any argument, and as a count takes the plural. */
export const ANY = 987;

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export function corpusFile(name, encoding = "utf8") {
  test.skip(!process.env.HEXADOKU_CORPUS, "HEXADOKU_CORPUS is not set");
  return readFileSync(join(process.env.HEXADOKU_CORPUS, name), encoding);
}

export class Board {
  /** `root` is the frame that holds it, if the page itself does not. */
  constructor(page, root = page, language = "en") {
    this.page = page;
    this.root = root;
    this.catalogue = catalogueOf(language);
    this.grid = root.getByRole("grid", { name: this.t("board-name") });
    this.cells = this.grid.getByRole("gridcell");
    this.status = root.getByRole("status");
  }

  async open(puzzle) {
    await this.page.goto(puzzle ? `index.html#p=${puzzle}` : "./");
    await this.grid.waitFor();
  }

  /** A message in the board's language. */
  t(id, args = {}) {
    return this.catalogue.say({ id, args });
  }

  /** The button that this message names. */
  control(id, args) {
    return this.button(this.t(id, args));
  }

  /** Waits until the status has this message. An argument may be `ANY`. */
  async expectStatus(id, args) {
    const text = this.t(id, args).replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
    await expect(this.status).toContainText(new RegExp(text.replaceAll(ANY, ".+")));
  }

  button(name) {
    return this.root.getByRole("button", { name, exact: true });
  }

  line() {
    return this.cells.evaluateAll((cells) =>
      cells.map((cell) => cell.dataset.value || ".").join(""),
    );
  }

  async expectLine(line) {
    await expect.poll(() => this.line()).toBe(line);
  }

  /** The numbers of the cells that match a selector. */
  where(selector) {
    return this.cells.evaluateAll(
      (cells, wanted) => cells.flatMap((cell, index) => (cell.matches(wanted) ? [index] : [])),
      selector,
    );
  }

  async paste(text) {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.page.keyboard.press("ControlOrMeta+v");
  }

  async chooseFile(buffer) {
    await this.command(this.t("command-open"));
    const file = { name: "puzzles.txt", mimeType: "text/plain", buffer };
    await this.page.locator("dialog input[type=file]").setInputFiles(file);
  }

  async download(buttonName) {
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.button(buttonName).click(),
    ]);
    return readFileSync(await download.path(), "utf8");
  }

  async solve(puzzle) {
    await this.control("solve").click();
    await expect.poll(async () => solves(puzzle, await this.line())).toBe(true);
    await this.expectStatus("verdict-unique");
  }

  /** They are in the panel, unless it has no room for them. */
  async showAids() {
    await this.control("more").or(this.control("aid-practise")).last().waitFor();
    if (await this.control("more").isVisible()) await this.control("more").click();
  }

  /** Chooses an aid, from the panel or else from under More. In the panel, the clock is Pause. */
  async aid(name) {
    const isPause = name === this.t("aid-pause");
    const direct = isPause ? this.root.getByRole("timer") : this.button(name);
    await this.control("more").or(direct).last().click();
    const list = this.root.getByRole("dialog", { name: this.t("aids-title") });
    if (await list.isVisible()) await list.getByRole("button", { name, exact: true }).click();
    const consent = this.root.locator(".question .primary");
    if (name === this.t("aid-reveal") && (await consent.isVisible())) await consent.click();
  }

  /** Presses a button of the masthead, which on a phone is in its menu. */
  async command(name) {
    if (await this.control("shell-menu").isVisible()) await this.control("shell-menu").click();
    await this.button(name).click();
    await this.page.locator(".fetching").waitFor({ state: "detached" });
  }

  async chooseAlphabet(alphabet) {
    await this.page.getByLabel("Alphabet", { exact: true }).selectOption(alphabet);
  }

  /** Opens My puzzles, and gives its rows. */
  async listed() {
    await this.command(this.t("command-library"));
    return this.page.getByRole("dialog").getByRole("listitem");
  }

  /** The stored games, by their keys. */
  saved() {
    return this.page.evaluate(() =>
      Object.fromEntries(
        Object.entries(localStorage)
          .filter(([key]) => key.startsWith("hexadoku:game:"))
          .map(([key, text]) => [key, JSON.parse(text)]),
      ),
    );
  }

  /** A double tap, with a frame between its halves for the page to change under the finger. */
  async tapTwice(target) {
    await target.click({ trial: true });
    const { x, y, width, height } = await target.boundingBox();
    const isTouch = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
    const tap = () =>
      isTouch
        ? this.page.touchscreen.tap(x + width / 2, y + height / 2)
        : this.page.mouse.click(x + width / 2, y + height / 2);
    await this.page.evaluate(stopTime);
    await tap();
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    await tap();
    await this.page.evaluate(() => window.restartTime());
  }

  /** Delays the requests that match, until the function that it gives is called. */
  async holdBack(pattern) {
    let release;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    await this.page.context().route(pattern, (route) => released.then(() => route.continue()));
    return release;
  }

  /** Runs a script at the start of each of the engine's workers. Call it before `open`. */
  prependToWorkers(script) {
    return this.page.context().route(WORKER, async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: `${script};${await response.text()}` });
    });
  }

  /** Keeps a job of this kind from finishing, once it has reported this field. */
  stallJob(kind, field) {
    return this.prependToWorkers(`(${stallJob})("${kind}", "${field}")`);
  }

  /** Presses Hint until it has told all. */
  async tellHint() {
    await this.control("hint").click();
    await this.expectStatus("hinting-press-again");
    await this.control("hint").click();
    await this.control("hint").click();
  }

  async setting(label, isOn) {
    await this.command(this.t("command-settings"));
    await this.page.getByLabel(label).setChecked(isOn);
    await this.control("close").click();
  }

  /** Opens a puzzle and waits until its solution is known. */
  async openChecked(puzzle) {
    await this.open(puzzle);
    await this.expectStatus("verdict-unique");
  }

  async enter(cell, keys) {
    await this.cells.nth(cell).click();
    await this.page.keyboard.type(keys);
  }

  async expectMarks(cell, marks) {
    await expect(this.cells.nth(cell).locator(".marks span")).toHaveText([...marks]);
  }
}

export const test = base.extend({
  permissions: [["clipboard-read", "clipboard-write"], { option: true }],
  /** A test that causes errors on purpose sets this. */
  allowErrors: [false, { option: true }],
  /** A tag, which the browser then asks for, or `PSEUDO`. */
  language: ["en", { option: true }],
  locale: ({ language }, use) => use([PSEUDO, "en"].includes(language) ? "en-US" : language),
  board: async ({ page, allowErrors, language }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await page.context().addInitScript(spaceOutTaps);
    if (language === PSEUDO) await servePseudoLanguage(page.context());
    await use(new Board(page, page, language));
    if (!allowErrors) expect(errors).toEqual([]);
  },
});
