import { expect, test } from "vitest";
import { FakeAddress } from "../../tests/state/fakes.js";
import { BLANK, GENTLE, SMALL, SMALL_SOLVED, visit } from "../../tests/state/visit.js";
import { symbolsOf } from "../engine/wasm";

const tallyOf = (page) => page.app.board.kept.value.about.value.tally;

test("a wrong entry counts once, however it is mended, undone or redone", () => {
  const page = visit(SMALL).enter(0, "b").undo().press("y", { isCommand: true });
  page.type("a").undo().reload().enter(0, "a").enter(1, "c").type("d").type("b");
  expect(tallyOf(page.reload())).toEqual({ hints: 0, mistakes: 3 });
});

test("the first digit of a number is no mistake", () => {
  const page = visit(GENTLE);
  page.app.board.setAlphabet("1-16");
  const solution = symbolsOf(page.app.checking.solution.value);
  const cell = solution.findIndex((symbol, at) => symbol > 9 && GENTLE[at] === ".");
  page.enter(cell, String(solution[cell] + 1));
  expect(tallyOf(page).mistakes).toBe(0);
  page.type("10").settle();
  expect(tallyOf(page).mistakes).toBe(1);
});

test("all the help that leads to one entry is one hint", () => {
  const page = visit(GENTLE).go("hint").go("hint").press("Escape").enter(BLANK, "/a/");
  const again = page.reload().go("hint").go("hint").go("hint").click("Apply");
  expect(tallyOf(again).hints).toBe(1);
  expect(tallyOf(again.go("hint")).hints).toBe(2);
});

test("to look at the steps on offer is one hint, and to count a walk's steps is none", () => {
  const page = visit(GENTLE).go("walk").press("Escape");
  expect(tallyOf(page).hints).toBe(0);
  page.go("survey").click("Next step").click("Next step");
  expect(tallyOf(page)).toEqual({ hints: 1, mistakes: 0 });
});

test("the finish tells the counts, on another device too, and offers practice", () => {
  const phone = visit(SMALL).go("hint").press("Escape").enter(0, "b");
  const address = new FakeAddress(phone.app.board.kept.value.handoverLink());
  const laptop = visit(undefined, { address });
  for (const cell of [0, 1, 8, 14, 15]) laptop.enter(cell, SMALL_SOLVED[cell]);
  const { stuckOn, ...counts } = tallyOf(laptop);
  expect(counts).toEqual({ hints: 1, mistakes: 1 });
  laptop.app.studied.value = "x-wing";
  laptop.click([...laptop.buttons.keys()].find((name) => name.startsWith("Practise: ")));
  expect([laptop.stage.dialog.value.name, laptop.app.studied.value]).toEqual([
    "techniques",
    stuckOn,
  ]);
});
