import { expect, test } from "vitest";
import { KILLER, KILLER_SOLVED, visit } from "../../tests/state/visit.js";

function drawing(side = 9) {
  const page = visit();
  page.app.games.openEmpty(side);
  page.app.cagePen.set(true);
  return page;
}

function draw(page, cells, keys) {
  page.app.cursor.selectAll(cells);
  return page.type(keys);
}

function cagesOf(page) {
  return page.app.board.view.value.cages.map(({ cells, sum }) => `${sum ?? "-"}:${cells}`);
}

function tap(page, ...cells) {
  for (const cell of cells) {
    page.app.notices.clear();
    if (!page.stage.takeTouch(cell)) page.app.cursor.select(cell);
  }
  return page;
}

test("a killer is typed with the keyboard alone, and is a puzzle without a clue", () => {
  const page = drawing(4);
  const widen = () => page.press("ArrowRight", { isShifted: true });
  page.type("1").press("Enter");
  widen().type("5").press("Enter");
  page.press("ArrowDown", { isShifted: true }).type("6").press("Enter");
  widen().type("7").settle();
  expect(page.status).toContain("9 cells have no cage");
  page.app.games.setRules("diagonal");
  expect(page.settle().status).toContain("One solution");
  expect(page.go("solve").line).toBe(KILLER_SOLVED);
});

test("the digits of a sum are one move, and one that could grow waits for as long as it takes", () => {
  const page = draw(drawing(16), [0, 1], "3");
  expect(cagesOf(page)).toEqual(["3:0,1"]);
  page.services.clock.advance(60_000);
  expect(cagesOf(page.type("1"))).toEqual(["31:0,1"]);
  expect(page.app.board.alphabet.value).toBe("1-16");
  expect(cagesOf(page.undo())).toEqual([]);
  expect(page.app.board.alphabet.value).toBe("A-P");
});

test.each(["45", "30", "170", "19"])(
  "the sum %s is refused whole, and the next try works",
  (sum) => {
    const page = draw(drawing(), [0, 1], sum);
    expect(page.status).toContain(
      `The cage at r1c1 has 2 cells, so its sum is from 3 to 17, and cannot be ${sum}.`,
    );
    expect([cagesOf(page), page.app.board.view.value.canRedo]).toEqual([[], false]);
    expect(cagesOf(page.type("15"))).toEqual(["15:0,1"]);
  },
);

test("half a sum is not passed over in silence", () => {
  const page = draw(drawing(), [0, 1], "1");
  expect(page.stage.looks.value[0].corner).toBe("1…");
  expect(page.press("Enter").status).toContain("cannot be 1");
  expect(page.app.cursor.cells.value).toEqual([0, 1]);
  expect(page.type("1").press("ArrowDown").status).toContain("cannot be 1");
  expect(cagesOf(page)).toEqual([]);
});

test("a cage over another is refused by name, and both the cage and the selection stay", () => {
  const page = draw(draw(drawing(), [0, 1], "17"), [1, 2], "9");
  expect(page.status).toContain("shares r1c2 with the cage at r1c1");
  expect([cagesOf(page), page.app.cursor.cells.value]).toEqual([["17:0,1"], [1, 2]]);
});

test("any cell of a cage changes its sum or removes it, and Undo retraces each", () => {
  const page = draw(drawing(), [0, 1, 9], "17");
  expect(cagesOf(draw(page, [9], "8"))).toEqual(["8:0,1,9"]);
  expect(cagesOf(draw(page, [1], "0"))).toEqual(["-:0,1,9"]);
  expect(cagesOf(page.press("Delete"))).toEqual([]);
  expect(page.app.cursor.cells.value).toEqual([0, 1, 9]);
  const retraced = [1, 2, 3].flatMap(() => cagesOf(page.undo()));
  expect(retraced).toEqual(["-:0,1,9", "8:0,1,9", "17:0,1,9"]);
});

test("taps gather cells until they have a sum, and a second tap lets one go", () => {
  const page = drawing();
  tap(page, 10, 0, 11, 12, 12, 20).type("12");
  tap(page, 30, 30, 31, 32).type("9");
  tap(page, 40, 11).type("13");
  expect(cagesOf(page)).toEqual(["13:10,11,20", "9:31,32"]);
});

test("a stray tap on another cage keeps the gathered cells, and that cage's sum", () => {
  const page = tap(drawing(), 0, 1).type("11");
  expect(tap(page, 9, 10, 1).status).toContain("Row 1, column 2 is in another cage");
  expect(tap(page, 11).status).toContain("3 cells selected");
  expect(cagesOf(page.type("15"))).toEqual(["11:0,1", "15:9,10,11"]);
  expect(page.status).toContain("A cage of 15");
});

test("an impossible sum for a cage that exists does not say that the cage was not made", () => {
  const page = tap(tap(drawing(), 0, 1, 2).type("15"), 9, 1).type("5");
  expect(page.status).toContain("The sum was not changed");
  expect(cagesOf(page)).toEqual(["15:0,1,2"]);
  expect(tap(page, 18, 19, 20).type("5").status).toContain("That cage was not made");
});

test("a sum that replaces another says so", () => {
  const page = tap(drawing(), 0, 1).type("11");
  expect(tap(page, 9, 1).type("15").status).toContain("Changed from 11 to 15");
});

test("a quick digit that gives no cage's sum is a correction, and Backspace takes one back", () => {
  expect(cagesOf(draw(drawing(6), [0, 1], "83"))).toEqual(["3:0,1"]);
  const page = draw(drawing(), [0, 1, 2], "515");
  expect(cagesOf(page)).toEqual(["15:0,1,2"]);
  expect(cagesOf(page.press("Backspace").type("6"))).toEqual(["16:0,1,2"]);
  expect(cagesOf(page.undo())).toEqual([]);
});

test.each([
  ["a refused sum", (page) => tap(page, 0, 1).type("19")],
  ["half a sum", (page) => tap(page, 0, 1).type("1")],
  ["Undo", (page) => tap(page, 0, 1).type("8").undo()],
  ["Delete", (page) => tap(page, 0, 1).type("8").press("Delete")],
  ["a drag", (page) => page.stroke(0, 1)],
  ["a drag with the tool off", (page) => page.type("/").stroke(0, 1).type("/")],
  ["a tap beside an empty grid's first cell", (page) => tap(page, 1)],
])("after %s, a tap adds to the highlighted cells", (_, begin) => {
  const page = drawing();
  begin(page);
  expect(tap(page, 2).status).toContain("3 cells selected");
  expect(cagesOf(page.type("12"))).toEqual(["12:0,1,2"]);
});

test.each([[[3]], [[2, 3]]])(
  "the cell that Skip goes to begins the cage, tapped as %j",
  (cells) => {
    const page = tap(drawing(), 0, 1).type("8").press("Enter");
    expect(cagesOf(tap(page, ...cells).type("9"))).toEqual(["8:0,1", "9:2,3"]);
  },
);

test("a second tap on the only cell leaves nothing highlighted", () => {
  const page = tap(drawing(), 0, 0);
  expect(page.app.cursor.cells.value).toEqual([]);
});

test("one cage after another can be tapped and deleted", () => {
  const page = tap(tap(drawing(), 0, 1).type("8"), 2, 3).type("9");
  expect(cagesOf(tap(page.press("Delete"), 0).press("Delete"))).toEqual([]);
});

test("Escape drops half a sum, and Play begins with one cell of the latest cage", () => {
  const page = draw(drawing(), [0, 1], "1").press("Escape");
  expect(page.status).not.toContain("cannot be");
  draw(page, [0, 1], "8").go("game", { mode: "play" });
  expect(page.app.cursor.cells.value).toEqual([1]);
});

test("a cell that was left out of its cage is named before any repair", () => {
  const page = drawing(4);
  for (const row of [0, 4, 8]) draw(page, [row, row + 1, row + 2, row + 3], "10");
  draw(draw(page, [12, 13], "3"), [14], "2");
  expect(page.settle().status).toContain("No solution | Row 4, column 4 has no cage.");
});

test("a reload returns to drawing, with the cages so far", () => {
  const page = draw(drawing(), [0, 1], "17").settle().reload();
  expect(cagesOf(draw(page, [2, 3], "4"))).toEqual(["17:0,1", "4:2,3"]);
});

test("Play writes entries, and one that misses a sum is told", () => {
  const page = visit(KILLER).enter(0, "2");
  expect(page.screen).toBe("play");
  expect(page.status).toContain("Row 1, column 1 does not fit its cage");
});

test("a cage in two pieces has one letter in both", () => {
  const page = draw(drawing(), [0, 1, 40], "12");
  expect(page.status).toContain("do not all touch");
  expect([0, 1, 40].map((cell) => page.stage.looks.value[cell].corner)).toEqual([
    "12a",
    undefined,
    "a",
  ]);
});
