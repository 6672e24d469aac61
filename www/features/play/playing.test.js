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
    "Puzzle of Mar 1, 2026 | 4 cells to go.",
    ["Hint"],
  ]);
  for (const cell of [1, 8, 14, 15]) page.enter(cell, SMALL_SOLVED[cell]);
  expect([page.status.split(" |")[0], mainButtons(page)]).toEqual([
    "You solved it",
    ["Next puzzle"],
  ]);
  page.click("Next puzzle");
  expect([page.labels.length, page.app.board.name.value]).toEqual([16, "Easy no. 123"]);
});

test("a pause hides the game, stops the timer, takes no symbol and outlasts a reload", () => {
  const page = visit(SMALL).enter(0, "a").press("F8").type("b");
  page.services.clock.advance(60_000);
  const later = page.reload();
  expect([later.screen, later.line, page.app.timer.seconds.value]).toEqual([
    "pause",
    ".".repeat(16),
    0,
  ]);
  expect([later.press(" ").line, later.reload().screen]).toEqual([`A${SMALL.slice(1)}`, "play"]);
});

test("a bookmark is returned to after a reload, and that can be undone", () => {
  const command = (page, isShifted) => page.press("b", { isCommand: true, isShifted });
  const page = visit(SMALL).enter(15, "a");
  expect(command(page, true).status).toContain("There is no bookmark");
  const later = command(page, false).enter(0, "b").reload();
  expect(later.click("Go back").line).toBe(`${SMALL.slice(0, 15)}A`);
  expect(later.undo().line[0]).toBe("B");
});

test("Hint is blue for a puzzle that the page made, and no button is once it is solved", () => {
  const page = visit(SMALL);
  for (const cell of [0, 1, 8, 14, 15]) page.enter(cell, SMALL_SOLVED[cell]);
  expect(mainButtons(page.go("hint"))).toEqual([]);
  expect(mainButtons(page.go("game").click("Next puzzle"))).toEqual(["Hint"]);
  expect(mainButtons(visit(SMALL).click("Solve"))).toEqual([]);
});

test("a message sends the player to More only on a small screen", () => {
  const page = visit(SMALL);
  const statuses = () => [
    page.press("b", { isCommand: true, isShifted: true }).status,
    page.press(":").status,
    page.enter(2, "*").status,
    page.press("b", { isCommand: true }).status,
  ];
  for (const status of statuses()) expect(status).not.toContain("More");
  page.undo().services.device.isCompact.value = true;
  for (const status of statuses()) expect(status).toContain("under More");
});
