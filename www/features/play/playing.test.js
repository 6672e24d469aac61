import { expect, test } from "vitest";
import { SMALL, SMALL_SOLVED, visit } from "../../../tests/state/visit.js";

const mainButtons = (page) =>
  [...page.buttons].filter(([, button]) => button.class?.includes("primary")).map(([text]) => text);

test("the panel follows the game: the verdict, then its progress, then the next puzzle", () => {
  const page = visit(SMALL);
  expect([page.status.split(" |")[0], mainButtons(page)]).toEqual([
    "One solution · Easy",
    ["Solve"],
  ]);
  page.enter(0, "a");
  expect([page.status, mainButtons(page)]).toEqual([
    "Puzzle of 1 Mar 2026 | 4 cells to go.",
    ["Hint"],
  ]);
  for (const cell of [1, 8, 14, 15]) page.enter(cell, SMALL_SOLVED[cell]);
  expect([page.status.split(" |")[0], mainButtons(page)]).toEqual([
    "You solved it",
    ["Next puzzle"],
  ]);
  page.click("Next puzzle");
  expect([page.labels.length, page.saved.at(-1).about.name]).toEqual([16, "Easy no. 123"]);
});
