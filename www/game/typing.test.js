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
