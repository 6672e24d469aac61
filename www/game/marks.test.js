import { expect, test } from "vitest";
import { GENTLE, SMALL, visit, withCell } from "../../tests/state/visit.js";
import { keyAction } from "../shell/keys";
import { symbolsIn } from "../ui/board/looks";
import { sharedMarks } from "./marks";

const [A, B, C] = [0, 1, 2];
const ALT = { isAlt: true };
const ALT_SHIFT = { isAlt: true, isShifted: true };

const labelsOf = (page, marks) => symbolsIn(marks).map((each) => page.app.board.labelOf(each));

/** Its centre marks, and after a bar its corner marks. */
function marksIn(page, cell = 0) {
  const { marks, cornerMarks } = page.app.board.view.value.cells[cell];
  return `${labelsOf(page, marks)}|${labelsOf(page, cornerMarks)}`;
}

function numbers() {
  const page = visit(GENTLE);
  page.stage.chooseAlphabet("1-16");
  return page.stroke(0);
}

test("Marks and Corner exclude each other, and each says what its marks mean", () => {
  const page = visit(SMALL).enter(0, "/");
  expect(page.status).toContain("This cell is one of these symbols");
  expect(page.type("a\\").status).toContain("This symbol goes in one of these cells");
  expect(marksIn(page.type("b/c#d"))).toBe("A,C|B,D");
  expect(page.type("\\a").line).toBe(withCell(SMALL, 0, "A"));
});

test("a corner mark goes into all the selected blanks as one move, which Undo takes back", () => {
  const page = visit(SMALL).enter(0, "\\a").stroke(0, 1, 2).type("a");
  const row = () => [0, 1, 2].map((cell) => marksIn(page, cell));
  expect(row()).toEqual(["|A", "|A", "|"]);
  page.undo();
  expect(row()).toEqual(["|A", "|", "|"]);
});

test("with symbol first, taps and drags write corner marks", () => {
  const page = visit(SMALL).type("\\");
  page.app.preferences.set("isSymbolFirst", true);
  page.app.pen.pressSymbol(B);
  page.stroke(0, 1).stroke(8);
  expect([0, 1, 8].map((cell) => marksIn(page, cell))).toEqual(["|B", "|B", "|B"]);
});

test.each([
  ["Marks", "/", ["A|B", "|B", "|"]],
  ["Corner", "\\", ["A|B", "A|", "|"]],
  ["neither, after Corner", "\\\\", ["A|B", "A|", "|"]],
])("with %s on, Delete takes the entry, each kind in turn, and the colour", (_, tool, stages) => {
  const page = visit(SMALL).enter(0, ";").press("A", ALT).press("B", ALT_SHIFT).type(`c${tool}`);
  const colour = () => page.app.board.view.value.cells[0].colour;
  expect(stages.map(() => marksIn(page.press("Delete")))).toEqual(stages);
  expect(colour()).toBe(1);
  page.press("Delete");
  expect(colour()).toBe(0);
});

test("with Corner on, a colour is for cells, and a symbol still makes its mark", () => {
  const page = visit(SMALL).enter(0, "/a\\");
  page.app.pen.pressColour(2);
  expect(marksIn(page.type("a"))).toBe("A|A");
  expect(page.app.board.view.value.cells[0]).toMatchObject({ colour: 2, markColours: undefined });
});

test("neither a double tap nor = fills in a lone corner mark", () => {
  const page = visit(SMALL).enter(0, "\\b").stroke(0).stroke(0).type("=");
  expect(page.line).toBe(SMALL);
  expect(page.press("A", ALT).type("=").line).toBe(withCell(SMALL, 0, "A"));
});

test.each([
  ["at first", "", "A|"],
  ["after Corner", "\\\\", "|A"],
  ["with Marks on", "/", "|A"],
  ["with Corner on", "\\", "A|"],
  ["with a colour in hand", "]", "A|"],
])("a long press makes a mark %s, and leaves the tool", (_, keys, marks) => {
  const page = visit(SMALL).enter(0, keys);
  const { pen } = page.app;
  const tool = pen.marking.value;
  pen.pressLong(A);
  expect([marksIn(page), pen.marking.value]).toEqual([marks, tool]);
});

test("with symbol first, a long press marks the selected cells and keeps the held symbol", () => {
  const page = visit(SMALL);
  page.app.preferences.set("isSymbolFirst", true);
  page.app.pen.pressSymbol(C);
  page.stroke(0, 1).app.pen.pressLong(A);
  expect([marksIn(page, 1), page.app.brush.symbol.value]).toEqual(["A|", C]);
});

test.each([
  ["Corner", (page) => page.type("\\12 1 2"), "|1,2,12"],
  ["Alt", (page) => page.press("1", ALT).press("0", ALT), "10|"],
  ["Alt+Shift", (page) => page.press("1", ALT_SHIFT).press("6", ALT_SHIFT), "|16"],
  ["Alt let go early", (page) => page.press("1", ALT).press("2"), "12|"],
  ["Alt and a space", (page) => page.press("1", ALT).press(" ").press("2", ALT), "1,2|"],
  ["two modifiers", (page) => page.press("1", ALT).press("2", ALT_SHIFT), "1|2"],
  ["a change of tool", (page) => page.type("/1\\2"), "1|2"],
])("two digits with %s", (_, type, marks) => {
  expect(marksIn(type(numbers()))).toBe(marks);
});

test("Alt is left to the browser in Edit, and while no cell is selected", () => {
  const isTaken = (page) => keyAction(page.stage, { key: "A", ...ALT }) !== undefined;
  const page = visit(SMALL);
  expect(isTaken(page)).toBe(false);
  expect(isTaken(page.stroke(0))).toBe(true);
  expect(isTaken(page.go("game", { mode: "edit" }))).toBe(false);
});

test.each([
  ["centre", "/"],
  ["corner", "\\"],
])("the keypad lights just the %s marks that a press would remove", (kind, tool) => {
  const page = visit(SMALL).enter(0, `${tool}ab`).enter(1, "bc").stroke(0, 1, 2);
  const lit = () => labelsOf(page, sharedMarks(page.app.pen.selected.value, kind));
  expect(lit()).toEqual(["B"]);
  page.type("ab");
  expect(lit()).toEqual(["A"]);
  page.stroke(2);
  expect(lit()).toEqual([]);
});

test("a hint puts a held colour down, so that a key removes its mark", () => {
  const page = visit(SMALL).enter(0, "/ab]").go("hint");
  expect(marksIn(page.type("b"))).toBe("A|");
});
