import { expect, test } from "vitest";
import { answer, flagged, found, scan, selected } from "../../../tests/state/pictures";
import { SMALL, SMALL_SOLVED, TWOFOLD, visit, withCell } from "../../../tests/state/visit";
import { Game } from "../../engine/wasm";
import { say } from "../../wording";
import { ScanScreen } from "./scanScreen";

/** A reading of the small puzzle, whose blanks are the cells 0, 1, 8, 14 and 15. */
function pencilled(entries, doubts = {}, line = SMALL) {
  const game = new Game(line, "A-D");
  for (const [cell, label] of Object.entries(entries))
    game.play({ kind: "enter", cells: [+cell], symbol: "ABCD".indexOf(label), tidies: false });
  return found(line, {
    alphabet: "A-D",
    progress: game.progress(),
    doubts: Object.entries(doubts).map(([cell, reason]) => ({ cell: +cell, reason })),
  });
}

const photograph = (...reading) => scan(visit(TWOFOLD), pencilled(...reading));
const blue = (page) =>
  [...page.buttons].flatMap(([name, b]) => (/primary/.test(b.class) ? name : []));
const wrong = (page) => page.stage.looks.value.flatMap((l) => (l.flag === "wrong" ? l.cell : []));
const kindOf = (page, cell) => page.app.board.view.value.cells[cell].kind;

test("right entries are counted, Hint goes on from them, and Solve asks first", async () => {
  const page = await photograph({ 0: "A", 1: "B", 8: "B", 14: "B" });
  expect(page.status).toMatch(/^4 entries, all right so far \| One solution/);
  expect([blue(page), page.buttons.has("Show my mistakes")]).toEqual([["Hint"], false]);
  expect(say(page.click("Solve").stage.question.value.title)).toBe("Show the whole solution?");
  page.stage.answer(false);
  expect(page.click("Hint").click("Hint").click("Hint").status).toContain("Row 4, column 4");
});

test("wrong entries are counted, and shown only when asked", async () => {
  const page = await photograph({ 0: "A", 1: "D", 8: "C" });
  expect([page.status, wrong(page)]).toEqual([
    expect.stringMatching(/^3 entries, 2 are wrong/),
    [],
  ]);
  expect(page.stage.looks.value.filter(({ flag }) => flag)).toEqual([]);
  page.click("Show my mistakes");
  expect([page.screen, wrong(page)]).toEqual(["compare", [1, 8]]);
  expect(page.status).toContain("Look again at row 1, column 2 and row 3, column 1.");
  expect(page.click("Done").click("Go back to before my first mistake").line).toBe(
    withCell(SMALL, 0, "A"),
  );
});

test("a finished page is judged, and records no time", async () => {
  const entries = { 0: "A", 1: "B", 8: "B", 14: "B", 15: "A" };
  expect((await photograph({ ...entries, 15: "C" })).status).toMatch(/^5 entries, 1 is wrong/);
  const page = await scan(visit(SMALL), pencilled(entries));
  expect([page.line, blue(page)]).toEqual([SMALL_SOLVED, ["Done"]]);
  expect(page.status).toMatch(/^5 entries, all right \| You solved it/);
  expect(page.app.times.all.value).toEqual([]);
});

test("doubtful writing is asked about, and judged only once it is answered", async () => {
  const page = await photograph(
    { 0: "A", 1: "D", 8: "C", 14: "A" },
    { 1: "entry", 8: "entry", 14: "entry" },
  );
  expect(page.status).toBe("1 entry · 3 cells to check | What is written in row 1, column 2?");
  expect(page.app.board.view.value.entryCount).toBe(1);
  expect(page.buttons.has("Show my mistakes")).toBe(false);
  expect(page.type("b").settle().status).toContain(
    "Row 1, column 2 is right. What is written in row 3, column 1?",
  );
  expect(page.click("It’s C").status).toMatch(
    /^1 mistake · 1 cell to check \| Row 3, column 1 is a mistake/,
  );
  expect(page.click("Nothing").status).toMatch(/^3 entries, 1 is wrong/);
  expect([page.line, page.app.board.puzzle.value]).toEqual(["ABCDCDABCADCDC..", SMALL]);
  for (const open of [[14], [8, 14], [1, 8, 14]])
    expect([flagged(page.undo()), selected(page)]).toEqual([open, open[0]]);
});

test("an answer is part of the start, and erasing it does not ask again", async () => {
  const page = (await photograph({ 1: "D" }, { 1: "entry" })).press("Enter").click("Done");
  expect(page.undo().labels[1]).toBe("D");
  page.enter(1, "").press("Delete");
  expect([page.labels[1], flagged(page)]).toEqual([".", []]);
});

test("unanswered writing outlasts a reload, is no mistake, and is not spoilt unasked", async () => {
  const page = (await photograph({ 1: "D" }, { 1: "entry" })).click("Done").reload();
  page.app.preferences.set("checksEntries", true);
  expect([page.labels[1], flagged(page), page.app.mistakes.known.value]).toEqual(["D", [1], []]);
  for (const button of ["Hint", "Solve"]) {
    expect(say(page.click(button).stage.question.value.title)).toBe("1 entry is not checked yet");
    page.stage.answer(false);
  }
  expect(page.click("All are right").app.mistakes.known.value).toEqual([1]);
});

test("no entry is judged while a clue is in doubt", async () => {
  const page = await photograph({ 1: "D" }, { 2: "unsure" });
  expect(page.status).toMatch(/^One solution · 1 cell to check/);
  expect(page.buttons.has("Show my mistakes")).toBe(false);
  expect(page.click("It’s right").status).toMatch(/^1 entry, 1 is wrong/);
});

test.each([
  ["Printed", "clue"],
  ["I wrote it", "entry"],
])("what may be print or writing is made %s by one button", async (button, kind) => {
  const page = await photograph({ 0: "A" }, { 0: "handwriting", 2: "handwriting" });
  page.click(button).click(button);
  expect([kindOf(page, 0), kindOf(page, 2), flagged(page)]).toEqual([kind, kind, []]);
  expect(page.line).toBe(withCell(SMALL, 0, "A"));
  expect(flagged(page.undo().undo())).toEqual([0, 2]);
});

test("a symbol keeps its cell's kind, and = turns it into the other", async () => {
  const page = (await photograph({ 0: "B" })).enter(0, "a").enter(1, "b").enter(2, "c");
  expect([0, 1, 2].map((cell) => kindOf(page, cell))).toEqual(["entry", "entry", "clue"]);
  page.enter(2, "=").enter(1, "=").enter(8, "b");
  expect([1, 2, 8].map((cell) => kindOf(page, cell))).toEqual(["clue", "entry", "clue"]);
  expect(page.line).toBe("ABCDCDABBADCDC..");
});

test("entries can be typed from a picture that was not read", async () => {
  const page = await scan(visit(SMALL), new Error("It failed."));
  page.part(ScanScreen).scanning.chooseSize(9);
  page.click("Type it in").type("12=34");
  expect([0, 1, 2, 3].map((cell) => kindOf(page, cell)).join()).toBe("clue,clue,entry,entry");
});

test("a later photograph is one move of the saved game, and keeps what was done here", async () => {
  const page = (await photograph({ 0: "B" })).click("Done").enter(8, "b").enter(15, "/a");
  const later = await scan(page.anotherVisit(TWOFOLD), pencilled({ 0: "A", 1: "B" }));
  expect(later.status).toMatch(/^3 entries, all right so far.*up to date/);
  expect([later.line, later.saved.length]).toEqual(["ABCDCDABBADCDC..", 2]);
  expect(later.click("Done").stage.looks.value[15].marks).toBe(1);
  expect(later.undo().line).toBe("B.CDCDABBADCDC..");
});

test("where the page and an entry made here differ, the player is asked", async () => {
  const page = await scan(visit(SMALL).enter(0, "a"), pencilled({ 0: "B" }));
  expect([flagged(page), page.app.board.symbolIn(0)]).toEqual([[0], 0]);
  expect(page.click("It’s B").status).toMatch(/^1 entry, 1 is wrong/);
});

test("a later photograph does not ask the same again", async () => {
  const doubts = { 0: "entry", 1: "entry" };
  const page = (await photograph({ 0: "C", 1: "D" }, doubts)).type("a").press("Enter");
  await scan(page, pencilled({ 0: "C", 1: "D", 8: "B" }, doubts));
  expect([page.line, flagged(page)]).toEqual(["ADCDCDABBADCDC..", []]);
});

test("a later photograph asks again about writing whose answer was taken back", async () => {
  const reading = [{ 0: "A", 1: "D" }, { 1: "entry" }];
  const page = (await photograph(...reading)).click("It’s D").click("Hint").click("Hint");
  await scan(page.click("Go back to before my first mistake"), pencilled(...reading));
  expect(page.status).toMatch(/^1 entry · 1 cell to check \| What is written in row 1, column 2/);
});

test.each([[{}], [{ 8: "B" }]])("undoing a final answer asks again, after %o", async (more) => {
  const [entries, doubts] = [{ 0: "A", 1: "D" }, { 1: "entry" }];
  const page = (await photograph(entries, doubts)).click("It’s D").click("Done");
  await scan(page, pencilled({ ...entries, ...more }, doubts));
  expect([flagged(page.undo().undo().undo()), selected(page)]).toEqual([[1], 1]);
  expect(page.click("It’s D").status).toMatch(/^2 entries, 1 is wrong/);
});

test("a later photograph finds its game despite a doubtful clue", async () => {
  const misread = withCell(SMALL, 2, ".");
  const page = await scan(
    visit(SMALL).enter(0, "a"),
    pencilled({ 1: "B" }, { 2: "unsure" }, misread),
  );
  expect([page.line, flagged(page), page.saved.length]).toEqual(["ABCDCDAB.ADCDC..", [2], 1]);
  await scan(page, pencilled({ 1: "B" }, {}, misread));
  expect(page.saved).toHaveLength(2);
});

test("a later photograph finds its game though it takes entries for clues", async () => {
  const page = visit(SMALL).enter(0, "a");
  await scan(page, pencilled({ 1: "B" }, {}, withCell(SMALL, 0, "A")));
  await scan(page, pencilled({ 1: "B" }, { 8: "unsure" }, withCell(SMALL, 8, "B")));
  expect([page.press("Enter").line, page.saved.length]).toEqual(["ABCDCDABBADCDC..", 1]);
  expect(page.app.board.puzzle.value).toBe(SMALL);
});

test("undoing a later photograph takes its questions away, and Redo brings them back", async () => {
  const page = await scan(visit(SMALL), pencilled({ 0: "A", 1: "D" }, { 1: "entry" }));
  expect([page.click("Done").undo().line, flagged(page)]).toEqual([SMALL, []]);
  expect(flagged(page.press("y", { isCommand: true }))).toEqual([1]);
});

test("reading the same picture again replaces its entries", async () => {
  const page = await photograph({ 0: "A", 1: "B" });
  await answer(page.click("Adjust").click("Read it"), pencilled({ 0: "A" }));
  expect([page.line, page.saved.length]).toEqual([withCell(SMALL, 0, "A"), 2]);
});
