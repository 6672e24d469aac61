import { expect, test } from "vitest";
import { EMPTY, GENTLE, SMALL, visit } from "../../tests/state/visit.js";

const numbers = () => visit(`${EMPTY}&alphabet=1-16`);

test("two digits make one symbol only if the second comes soon", () => {
  const page = numbers().type("12").type("1");
  page.services.clock.advance(3000);
  page.type("2 1");
  page.services.clock.advance(3000);
  expect(page.type(" 5").labels.slice(0, 6)).toEqual(["12", "1", "2", "1", "5", "."]);
});

test("in Play a late digit replaces the first", () => {
  const page = visit(GENTLE);
  page.stage.chooseAlphabet("1-16");
  page.enter(0, "1").services.clock.advance(3000);
  expect(page.type("2").labels[0]).toBe("2");
});

test.each(["edit", "play"])("with no cell selected, nothing is erased or written in %s", (mode) => {
  const page = visit(`A${SMALL.slice(1)}`).go("game", { mode });
  for (const key of ["Delete", "Backspace"])
    expect(page.press(key).status).toContain("Select a cell first");
  expect(page.type("b7").line).toBe(`A${SMALL.slice(1)}`);
});

test("Backspace after a skip erases the selected clue, or steps back and keeps the skipped one", () => {
  const page = visit(`${EMPTY}&alphabet=A-P`).type("abc").enter(0, ".").press("Backspace");
  expect(page.line).toMatch(/^A\.C\./);
  page.enter(2, ".").press("Backspace");
  expect([page.line.slice(0, 4), page.app.cursor.cell.value]).toEqual(["A.C.", 2]);
});

test("a reload keeps the place where clues were being typed", () => {
  const page = visit(`${EMPTY}&alphabet=A-P`).type("a.b.").settle().reload();
  expect(page.type("c").line).toMatch(/^A\.B\.C\./);
});

const small = () => visit(`${".".repeat(16)}&alphabet=A-D`);

test.each([
  ["Enter on the last row", (page) => page.enter(12, "ab").press("Enter"), "AB.."],
  ["Enter, again and again", (page) => page.enter(12, "ab").press("Enter").press("Enter"), "AB.."],
  ["the last clue", (page) => page.enter(12, "abcd"), "ABCD"],
  ["the last clue and Enter", (page) => page.enter(12, "abcd").press("Enter"), "ABCD"],
  ["a skip over the last cell", (page) => page.enter(15, "d").enter(14, ".."), "...D"],
])("after %s, no key overwrites a clue", (_, finish, row) => {
  const page = small();
  finish(page);
  for (const key of "cx") expect(page.press(key).status).toContain("The grid ends here");
  expect(page.line).toBe(row.padStart(16, "."));
});

test("the last clue can be changed after Backspace, Undo or a tap", () => {
  const lastRow = (page) => page.line.slice(12);
  const page = small().enter(12, "abcd");
  expect(lastRow(page.press("Backspace").type("a"))).toBe("ABCA");
  expect(lastRow(page.undo().type("b"))).toBe("ABCB");
  expect(lastRow(page.enter(15, "c"))).toBe("ABCC");
  expect(lastRow(page.press("Backspace").press("Backspace"))).toBe("AB..");
});

test("the last cell takes two digits, and no more", () => {
  expect(numbers().enter(254, "112 3").labels.slice(254)).toEqual(["11", "2"]);
  expect(numbers().enter(255, "1612").labels[255]).toBe("16");
});

test("Enter goes to the last row, and in Play stays where it is there", () => {
  expect(small().enter(8, "a").press("Enter").type("b").line.slice(8)).toBe("A...B...");
  expect(visit(SMALL).stroke(15).press("Enter").type("a").labels[15]).toBe("A");
});
