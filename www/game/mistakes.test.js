import { expect, test } from "vitest";
import { SMALL, SMALL_SOLVED, visit } from "../../tests/state/visit.js";

function struck(keys) {
  const page = visit(SMALL);
  page.app.board.play({ kind: "fillMarks" });
  return page.enter(0, `/${keys}/`);
}

function checked(page) {
  page.app.mistakes.find(page.app.checking.solution.value);
  return page;
}

test("hints are told of a struck mark, true or not", () => {
  expect(struck("ab").app.board.view.value.removed).toEqual([
    [0, 0],
    [0, 1],
  ]);
});

test("a struck true symbol is told first, and only once it is asked for", () => {
  const page = struck("a").enter(15, "b");
  expect(page.app.mistakes.known.value).toEqual([]);
  expect(checked(page).status).toBe(
    "You removed a mark that is right | Look again at row 1, column 1. One entry is wrong too.",
  );
  page.click("Put the marks back").press("Escape");
  expect([page.status.split(" |")[0], page.app.board.view.value.removed]).toEqual([
    "One of your entries is wrong",
    [],
  ]);
});

test("a mark that is struck after the check is not given away", () => {
  const page = checked(struck("a")).enter(1, "/b");
  expect(page.app.mistakes.known.value).toEqual([0]);
  page.click("Put the marks back").enter(0, "a");
  expect(page.app.mistakes.known.value).toEqual([]);
});

test("the cells with two candidates follow the struck marks", () => {
  const page = struck("").type(":");
  expect([page.app.spotlight.pairs.value, page.status]).toEqual([
    [0],
    expect.stringContaining("1 cell has only two"),
  ]);
  expect(page.enter(0, `/${SMALL_SOLVED[1]}`).app.spotlight.pairs.value).toEqual([]);
});
