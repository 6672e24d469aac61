import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BLANK, SMALL, SMALL_SOLVED, SPARSE, visit } from "../../tests/state/visit.js";
import { Game, symbolsOf } from "../engine/wasm";
import { importGames } from "../features/library/backup";
import { dailyOf } from "./dailies";

const DAY_MILLIS = 24 * 3600 * 1000;
const TINY = { side: 4, level: "easy", rules: [] };
/** A visit begins on the first of March. */
const march = (day, series = TINY) => dailyOf(series, { year: 2026, month: 3, day });
const february = (day) => dailyOf(TINY, { year: 2026, month: 2, day });

const nameOn = (page) => page.app.board.name.value;
const blueOn = (page) =>
  [...page.buttons].filter(([, button]) => button.class?.includes("primary")).map(([text]) => text);

function open(page, daily) {
  page.app.dailies.open(daily);
  return page.settle();
}

function today(page) {
  page.app.dailies.openToday();
  return page.settle();
}

function fill(page, most = Infinity) {
  const { board, checking } = page.app;
  const symbols = symbolsOf(checking.solution.value);
  for (const cell of board.cellsWhere(({ kind }) => kind === "blank").slice(0, most))
    page.enter(cell, board.labelOf(symbols[cell]));
  return page.settle();
}

function sleep(page, days) {
  page.services.clock.start += days * DAY_MILLIS;
  page.services.clock.advance(1000);
  return page;
}

function showSolution(page) {
  page.go("solve").stage.answer(true);
  return page.settle();
}

test("a first visit says what this is, and has the ways in until there is a game", () => {
  const page = visit();
  expect(page.status).toBe(
    "Play or solve any 16×16 Sudoku | This is an example. One solution · Easy",
  );
  const hasWays = (each) => ["Today", "New", "Open"].map((name) => each.buttons.has(name));
  expect(hasWays(page.reload())).toEqual([true, true, true]);
  expect(hasWays(visit().enter(BLANK, "a"))).toEqual([false, false, false]);
  expect(hasWays(page.paste(SPARSE))).toEqual([false, false, false]);
  expect(hasWays(page.go("solve"))).toEqual([true, true, true]);
});

test("Today makes one 16×16 Medium, whatever New was left at, and then leads to the calendar", () => {
  const [page, other] = [visit(), visit()];
  other.app.wishes.value = { ...other.app.wishes.value, level: "easy", isSymmetric: false };
  page.app.dailies.openToday();
  const [job] = page.runner.jobs;
  page.app.dailies.openToday();
  expect([...page.runner.jobs]).toEqual([job]);
  expect(page.status).toBe("Making the puzzle… | 16×16 Medium, Mar 1, 2026");
  expect(page.settle().line).toBe(other.click("Today").line);
  expect([page.saved.length, nameOn(page)]).toEqual([1, "16×16 Medium, Mar 1, 2026"]);
  expect(page.status).toBe("One solution · Medium | The puzzle of the day for Mar 1, 2026.");
  expect(page.app.dailies.leadsToCalendar.value).toBe(true);
});

test("someone who is catching up keeps the calendar at hand", () => {
  const page = visit();
  const { dailies } = page.app;
  const date = { year: 2026, month: 2, day: 27 };
  dailies.open({ kind: "daily", side: 4, level: "easy", rules: [], date });
  page.settle();
  expect(dailies.leadsToCalendar.value).toBe(true);
});

test.each([
  ["Stop", (page) => page.buttons.get("Stop").onClick()],
  ["Escape", (page) => page.stage.escape()],
  ["a crash", (page) => page.runner.crash()],
])("%s ends the making, and Today can be tried again", (_, end) => {
  const page = visit(SMALL);
  page.app.dailies.open(march(1));
  end(page);
  expect([page.settle().screen, page.line, page.saved.length]).toEqual(["play", SMALL, 1]);
  expect(nameOn(open(page, march(1)))).toBe("4×4 Easy, Mar 1, 2026");
});

test("a day that is asked for while another is being made takes its place", () => {
  const page = visit();
  page.app.dailies.open(february(3));
  expect([nameOn(open(page, march(1))), page.saved.length]).toEqual(["4×4 Easy, Mar 1, 2026", 1]);
});

test("a puzzle that cannot be made says why, and leads to the calendar", () => {
  const page = open(visit(), march(1, { ...TINY, level: "hard" }));
  expect(page.status).toContain("That puzzle could not be made | A 4×4 puzzle can only be easy");
  expect([page.click("Choose another").screen, page.stage.dialog.value.name]).toEqual([
    "play",
    "calendar",
  ]);
});

test("Today keeps the size, level and rules that were last played", () => {
  const page = open(visit(), february(1));
  page.services.clock.advance(1000);
  open(page, march(1, { side: 6, level: "easy", rules: ["diagonal", "killer"] })).paste(SPARSE);
  const later = today(sleep(page, 1).reload());
  expect(nameOn(later)).toBe("6×6 Easy (Diagonal, Killer), Mar 2, 2026");
  expect(later.app.board.view.value.mix).toMatchObject({ rules: ["diagonal"], isKiller: true });
});

test("a finished day leads to the next puzzle and the calendar, and after midnight to today's", () => {
  const page = fill(open(visit(), march(1)));
  expect([blueOn(page), page.buttons.has("Calendar")]).toEqual([["Next puzzle"], true]);
  expect(blueOn(sleep(page, 3))).toEqual(["Today’s puzzle"]);
  expect([blueOn(page.anotherVisit()), page.buttons.has("Today")]).toEqual([
    ["Today’s puzzle"],
    false,
  ]);
  expect(nameOn(page.click("Today’s puzzle"))).toBe("4×4 Easy, Mar 4, 2026");
  expect(blueOn(fill(open(fill(page), march(2))))).toEqual(["Next puzzle"]);
});

test("an unfinished day is not interrupted", () => {
  const page = sleep(fill(open(visit(), march(1)), 1), 1).reload();
  expect([nameOn(page), blueOn(page)]).toEqual(["4×4 Easy, Mar 1, 2026", ["Hint"]]);
});

test("after another puzzle, today's is offered only to a daily player who has come back", () => {
  const [daily, other] = [fill(open(visit(), february(28))), visit()];
  for (const page of [daily, other]) expect(fill(page.paste(SMALL)).line).toBe(SMALL_SOLVED);
  expect([daily, other].map(blueOn)).toEqual([["Next puzzle"], ["Next puzzle"]]);
  expect([daily, other].map((page) => blueOn(sleep(page, 1)))).toEqual([
    ["Today’s puzzle"],
    ["Next puzzle"],
  ]);
});

test("a day is done once it is won, even if its game is deleted, but not if its solution was shown", () => {
  const page = visit();
  open(page, february(1));
  fill(open(page, february(2)), 1);
  fill(open(page, february(3)));
  page.app.library.remove(fill(open(page, february(4))).app.board.kept.value);
  showSolution(open(page, february(5)));
  fill(
    showSolution(open(page, february(6)))
      .undo()
      .settle(),
  );
  const { dailies } = page.reload().app;
  const states = [1, 2, 3, 4, 5, 6].map((day) => dailies.stateOf(february(day)));
  expect(states).toEqual(["open", "begun", "done", "done", "begun", "begun"]);
  expect(dailies.stateOf({ ...february(3), side: 9 })).toBe("doneInOtherSeries");
});

test("a day opens its saved game, whatever its seed gives and whatever it is called", () => {
  const page = visit();
  const kept = page.app.games.create(new Game(SMALL, "A-D"), "Mine");
  kept.describe({ givenName: march(1) });
  page.app.library.keep(kept);
  const later = page.anotherVisit(SPARSE);
  later.app.dailies.openToday();
  expect([later.screen, later.line, nameOn(later)]).toEqual(["play", SMALL, "Mine"]);
});

test("a day's game from version 2 is found", () => {
  const page = visit();
  importGames(page.app, readFileSync("tests/fixtures/english-2.json", "utf8"));
  page.app.dailies.open(dailyOf(TINY, { year: 2026, month: 12, day: 27 }));
  expect([page.screen, nameOn(page)]).toEqual(["play", "4×4 Easy, Dec 27, 2026"]);
});

test("a puzzle that the player has already becomes that day's, unless it is another day's", () => {
  const puzzle = open(visit(), march(1)).app.board.puzzle.value;
  const page = open(fill(visit(puzzle), 1), march(1));
  const { dailies } = page.app;
  expect([page.saved.length, dailies.stateOf(march(1))]).toEqual([1, "begun"]);
  dailies.openMade(february(9), puzzle);
  expect([page.saved.length, dailies.stateOf(march(1)), nameOn(page)]).toEqual([
    2,
    "begun",
    "4×4 Easy, Feb 9, 2026",
  ]);
});
