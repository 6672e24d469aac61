// What every browser test needs: a handle on the page, and puzzles.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";

export { expect };

export const [GENTLE, SPARSE, STUBBORN, FEW_GUESSES] = readFileSync(
  "examples/puzzles/showcase.txt",
  "utf8",
).split(/\s+/);
export const EMPTY = ".".repeat(256);

/** A 4×4 with five blanks, and its solution. */
export const [SMALL, SMALL_SOLVED] = ["..CDCDAB.ADCDC..", "ABCDCDABBADCDCBA"];
/** The first blank of the first puzzle. */
export const BLANK = GENTLE.indexOf(".");

export function rowsOf(puzzle) {
  return puzzle.match(new RegExp(`.{${Math.sqrt(puzzle.length)}}`, "g"));
}

export function withCell(puzzle, cell, mark) {
  return puzzle.slice(0, cell) + mark + puzzle.slice(cell + 1);
}

export function corpusFile(name) {
  test.skip(!process.env.HEXADOKU_CORPUS, "HEXADOKU_CORPUS is not set");
  return readFileSync(join(process.env.HEXADOKU_CORPUS, name), "utf8");
}

/** The rules, stated afresh so as to share nothing with the engine. */
export function solves(puzzle, solution) {
  const side = Math.sqrt(puzzle.length);
  const band = (line) => Math.floor(line / Math.sqrt(side));
  const facts = [...solution].flatMap((mark, cell) => {
    const [row, col] = [Math.floor(cell / side), cell % side];
    return [`r${row}${mark}`, `c${col}${mark}`, `b${band(row)}${band(col)}${mark}`];
  });
  const keepsClues = new RegExp(`^${puzzle}$`).test(solution);
  return keepsClues && !solution.includes(".") && new Set(facts).size === facts.length;
}

export class Board {
  constructor(page) {
    this.page = page;
    this.grid = page.getByRole("grid", { name: "Puzzle" });
    this.cells = this.grid.getByRole("gridcell");
    this.status = page.getByRole("status");
  }

  async open(puzzle) {
    await this.page.goto(puzzle ? `index.html#p=${puzzle}` : "./");
    await this.grid.waitFor();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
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

  async download(buttonName) {
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.button(buttonName).click(),
    ]);
    return readFileSync(await download.path(), "utf8");
  }

  async solve(puzzle) {
    await this.button("Solve").click();
    await expect.poll(async () => solves(puzzle, await this.line())).toBe(true);
    await expect(this.status).toContainText("One solution");
  }

  async setting(label, isOn) {
    await this.button("Settings").click();
    await this.page.getByLabel(label).setChecked(isOn);
    await this.button("Close").click();
  }

  /** Opens a puzzle and waits until its solution is known. */
  async openChecked(puzzle) {
    await this.open(puzzle);
    await expect(this.status).toContainText("One solution");
  }

  async enter(cell, keys) {
    await this.cells.nth(cell).click();
    await this.page.keyboard.type(keys);
  }

  async expectMarks(cell, marks) {
    await expect(this.cells.nth(cell).locator(".marks span")).toHaveText([...marks]);
  }

  async startLongSolve() {
    await this.openChecked(STUBBORN);
    await this.setting("textbook search", true);
    await this.button("Solve").click();
    await expect(this.button("Stop")).toBeVisible();
  }
}

export const test = base.extend({
  permissions: [["clipboard-read", "clipboard-write"], { option: true }],
  /** A test that causes errors on purpose sets this. */
  allowErrors: [false, { option: true }],
  board: async ({ page, allowErrors }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(new Board(page));
    if (!allowErrors) expect(errors).toEqual([]);
  },
});
