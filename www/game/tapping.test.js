import { expect, test } from "vitest";
import { SMALL, visit, withCell } from "../../tests/state/visit.js";

const [A, B] = [0, 1];
const cellsOf = (page) => page.app.board.view.value.cells;

function symbolFirst(symbol) {
  const page = visit(SMALL);
  page.app.preferences.set("isSymbolFirst", true);
  page.app.pen.pressSymbol(symbol);
  return page;
}

function filled() {
  const page = visit(SMALL);
  page.app.board.play({ kind: "fillMarks" });
  return page;
}

test("with symbol first a tap writes, a double tap writes once, and a later tap erases", () => {
  const page = symbolFirst(B);
  expect(page.stroke(8).stroke(8).line).toBe(withCell(SMALL, 8, "B"));
  expect(page.settle().stroke(8).line).toBe(SMALL);
});

test("a slip overwrites no entry, and a drag writes only marks", () => {
  const page = symbolFirst(B).enter(15, "a").stroke(15).stroke(2).stroke(0, 1);
  expect([page.line, page.saved[0].moves.length]).toEqual([withCell(SMALL, 15, "A"), 1]);
  page.type("/").stroke(0, 1, 2).stroke(8);
  expect(page.app.board.cellsWhere(({ marks }) => marks === 2)).toEqual([0, 1, 8]);
});

test("Escape, Edit and another game all put the symbol down", () => {
  expect(symbolFirst(A).press("Escape").stroke(0).line).toBe(SMALL);
  expect(symbolFirst(A).go("game", { mode: "edit" }).stroke(0).line).toBe(SMALL);
  const other = withCell(SMALL, 15, "A");
  expect(symbolFirst(A).paste(other).stroke(0).line).toBe(other);
});

test("a double tap fills a lone mark, but two slow taps or two marks do not", () => {
  const page = filled().stroke(8).settle().stroke(8).stroke(0).stroke(0);
  expect(page.line).toBe(SMALL);
  expect(page.stroke(8).stroke(8).line).toBe(withCell(SMALL, 8, "B"));
});

test("a mark that is typed between two taps stays a mark", () => {
  expect(visit(SMALL).stroke(0).type("/a").stroke(0).line).toBe(SMALL);
});

test("= fills the lone marks of all the selected cells as one move", () => {
  const page = filled().stroke(0).type("=");
  expect(page.status).toContain("Nothing to fill in");
  expect(page.stroke(0, 8, 15).type("=").line).toBe("..CDCDABBADCDC.A");
  expect(page.undo().line).toBe(SMALL);
});

test("keys colour cells and marks, and Delete takes colours last", () => {
  const page = filled().enter(0, "]];/[b");
  expect(cellsOf(page)[0]).toMatchObject({ colour: 2, markColours: "0400", marks: 3 });
  expect(page.type("c").status).toContain("No mark C to colour");
  expect(cellsOf(page.press("Delete"))[0]).toMatchObject({ colour: 2, marks: 0 });
  expect(cellsOf(page.press("Delete"))[0].colour).toBe(0);
});

test("with symbol first a held colour paints what is tapped, clues too", () => {
  const page = symbolFirst(A);
  page.app.pen.pressColour(3);
  page.stroke(0).stroke(2, 3);
  expect([page.line, page.app.board.cellsWhere(({ colour }) => colour === 3)]).toEqual([
    SMALL,
    [0, 2, 3],
  ]);
});
