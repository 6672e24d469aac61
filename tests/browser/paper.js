// The drawn pages that someone has begun, or that have other rules, and a player who knows what is on them.

import { readFileSync } from "node:fs";

const FOLDER = "tests/fixtures/pictures/paper";
const ROWS = readFileSync(`${FOLDER}/expected.tsv`, "utf8")
  .split("\n")
  .map((line) => line.split("\t"));

/**
 * The first page in that folder. Its grids have a letter for each symbol, whatever is printed.
 * @param {string} kind
 */
export function paperOf(kind) {
  const row = ROWS.find(([name]) => name?.startsWith(`${kind}/`)) ?? [];
  const [name, clues = "", entries = "", , solution = ""] = row;
  const mistakes = [...entries].flatMap((mark, cell) =>
    mark === "." || mark === solution[cell] ? [] : [cell],
  );
  return { picture: readFileSync(`${FOLDER}/${name}`), clues, entries, solution, mistakes };
}

/**
 * Answers each question about a cell with what is truly written there, and agrees to the rest.
 * @param {import("@playwright/test").Page} page
 * @param {{ clues: string, entries: string }} paper
 */
export async function answerQuestions(page, { clues, entries }) {
  const asked = page.locator("[role=gridcell][data-flag=doubt][data-selected]");
  const entryTool = page.getByRole("button", { name: "Entry", exact: true });
  await entryTool.waitFor();
  while (await asked.count()) {
    const cell = Number(await asked.getAttribute("data-cell"));
    const isEntry = entries[cell] !== ".";
    const mark = (isEntry ? entries : clues)[cell] ?? ".";
    // A quicker answer would be taken for the second half of a double tap.
    await page.waitForTimeout(550);
    if (/in one|the sum/.test(await page.getByRole("status").innerText()))
      await page.keyboard.press("Enter");
    else if (mark === ".") await page.keyboard.press("Delete");
    else {
      if ((await entryTool.getAttribute("aria-pressed")) !== String(isEntry))
        await entryTool.click();
      await page
        .locator(".symbols button")
        .nth(mark.charCodeAt(0) - 65)
        .click();
    }
  }
}
