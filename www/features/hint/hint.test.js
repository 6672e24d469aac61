import { expect, test } from "vitest";
import { GENTLE, SMALL, SMALL_SOLVED, TWOFOLD, visit } from "../../../tests/state/visit.js";
import EXAMPLES from "./examples.json";
import { Hinting } from "./hinting";

test.each([
  [TWOFOLD, "No hint: several solutions"],
  ["AB....C....D....", "No hint: no solution"],
  [SMALL_SOLVED, "Nothing is left to find"],
])(
  "a hint for %s says why there is none, and stays in Edit if the clues are at fault",
  (puzzle, why) => {
    const page = visit(puzzle).go("game", { mode: "edit" }).click("Hint");
    expect(page.status).toContain(why);
    expect(page.press("Escape").screen).toBe(puzzle === SMALL_SOLVED ? "play" : "edit");
  },
);

test("a hint keeps the keypad, and ends with a move of the player's", () => {
  const page = visit(SMALL).click("Hint").click("Hint").click("Hint");
  expect([page.buttons.has("Apply"), page.parts.some((part) => part.keypad)]).toEqual([true, true]);
  expect(page.enter(0, "a").screen).toBe("play");
});

test("the symbol that a hint tells goes into the hint's cell, whichever was selected", () => {
  const page = visit(SMALL);
  page.app.cursor.select(15);
  page.click("Hint").click("Hint").click("Hint");
  const [, row, col, label] = page.status.match(/Row (\d), column (\d) is (\w)/);
  expect(page.press(label).line[(row - 1) * 4 + (col - 1)]).toBe(label);
});

test("a wrong entry is shown on the second press, with the way back", () => {
  const page = visit(SMALL).enter(0, "b").click("Hint");
  expect(page.status).not.toContain("column 1");
  expect(page.click("Hint").status).toContain("Look again at row 1, column 1");
  expect(page.click("Go back to before my first mistake").line).toBe(SMALL);
});

/** A puzzle whose next step is of this technique, once the marks of its example are removed. */
function at(name, hasLists = true) {
  const [puzzle, removed] = EXAMPLES[name];
  const page = visit(puzzle);
  const remove = removed.map((each) => [Math.floor(each / 9), each % 9]);
  page.app.board.play({ kind: "deduce", place: [], remove, tidies: true });
  if (hasLists) page.app.board.play({ kind: "fillMarks" });
  return page;
}

function told(page) {
  return page.click("Hint").click("Hint").click("Hint").part(Hinting).lesson;
}

function strike(page, pairs) {
  for (const [cell, symbol] of pairs) page.app.board.play({ kind: "mark", cells: [cell], symbol });
}

test("a mark that the player has removed from a list is not removed again", () => {
  const page = at("naked-pair");
  const { remove, finding } = told(page).step.value;
  strike(page.press("Escape"), remove);
  const next = told(page).step.value;
  expect(next.finding).not.toEqual(finding);
  for (const pair of remove) expect(next.remove).not.toContainEqual(pair);
});

test("a removed true symbol comes before any step, and before a wrong entry", () => {
  const page = visit(SMALL);
  page.app.board.play({ kind: "fillMarks" });
  strike(page, [[0, 0]]);
  expect(page.enter(15, "b").click("Hint").status).toBe(
    "You removed a mark that is right | Press Hint again to see where.",
  );
  expect(page.click("Hint").status).toContain("Look again at row 1, column 1");
  expect(page.click("Hint").status).toContain("Look again at row 1, column 1");
});

test("a step that is made by hand is noticed, one mark at a time", () => {
  const page = at("x-wing");
  const lesson = told(page);
  const step = lesson.step.value;
  page.app.board.play({ kind: "colour", cells: [0], colour: 1 });
  strike(page, step.remove.slice(1));
  expect([page.screen, lesson.step.value]).toEqual(["hint", step]);
  const moves = page.app.board.view.value.movesMade;
  strike(page, step.remove.slice(0, 1));
  expect([page.screen, page.status.split(" |")[0]]).toEqual(["hint", "That’s it"]);
  expect(lesson.step.value).not.toBe(step);
  expect(page.app.board.view.value.movesMade).toBe(moves + 1);
  expect(page.undo().screen).toBe("play");
});

test("removing a jotted mark by hand makes the step, which is then not given again", () => {
  const page = at("x-wing", false);
  const { remove, finding } = told(page).step.value;
  const jotted = remove.slice(0, 1);
  strike(page.press("Escape"), jotted);
  expect(told(page).step.value.finding).toEqual(finding);
  strike(page, jotted);
  expect(page.status).toContain("That’s it");
  expect(told(page.press("Escape")).step.value.finding).not.toEqual(finding);
});

test("the right symbol is noticed at any stage, and a wrong one only ends the hint", () => {
  const page = visit(GENTLE).click("Hint");
  const [[cell, symbol]] = page.part(Hinting).lesson.step.value.place;
  page.enter(cell, "ABCDEFGHIJKLMNOP"[symbol]);
  expect([page.screen, page.status.split(" |")[0]]).toEqual(["play", "That’s it"]);
  page.undo().click("Hint").enter(cell, "BCDEFGHIJKLMNOPA"[symbol]);
  expect([page.screen, page.status.includes("That’s it")]).toEqual(["play", false]);
});

test("the player's marks stay under a hint, apart from those that the evidence draws", () => {
  const page = at("xy-wing");
  const drawn = told(page).scene.value.spots.map(({ cell }) => cell);
  const own = page.app.board.view.value.cells.map(({ marks }, cell) =>
    drawn.includes(cell) ? 0 : marks,
  );
  expect(page.stage.looks.value.map(({ marks }) => marks)).toEqual(own);
  expect(own.filter(Boolean).length).toBeGreaterThan(5);
});

test("each press shows one more link, and the assumption is struck out only at the end", () => {
  const page = at("forcing-chain");
  const lesson = told(page);
  const { links, remove } = lesson.step.value;
  const [[cell, symbol]] = remove;
  const roleOfAssumed = () =>
    lesson.scene.value.spots.find((spot) => spot.cell === cell && spot.symbol === symbol).role;
  for (const { label } of links) {
    expect(page.status).toContain(`Link ${label} of ${links.length}`);
    expect(["true", "supposed"]).toContain(roleOfAssumed());
    page.click("Hint");
  }
  expect([page.status.includes("cannot be"), roleOfAssumed()]).toEqual([true, "removed"]);
  expect(page.press("<").status).toContain(`Link ${links.length} of`);
});

test("a mark that a hint removed counts again once it is put back", () => {
  const page = at("pointing");
  told(page);
  const [cell, symbol] = page.part(Hinting).step.value.remove[0];
  page.click("Apply").press("Escape").press("/").enter(cell, page.app.board.labelOf(symbol));
  const { cells, removed } = page.app.board.view.value;
  expect((cells[cell].marks >> symbol) & 1).toBe(1);
  expect(removed).not.toContainEqual([cell, symbol]);
  expect(page.app.board.game.places(symbol)).toContain(cell);
});

/** Presses Hint, and lets no job work. */
function askAtOnce(page) {
  page.buttons.get("Hint").onClick();
  page.services.clock.advance(0);
  return page;
}

test("the next hint is found while the player thinks, and counts only once it is asked for", () => {
  const page = visit(GENTLE).settle();
  expect(page.app.board.kept.value.about.value.tally.hints).toBe(0);
  expect(askAtOnce(page).status).toContain("Press Hint again");
  expect([page.runner.jobs.size, page.app.board.kept.value.about.value.tally.hints]).toEqual([
    0, 1,
  ]);
});

test("a hint that was found before a move is not given after it", () => {
  const page = visit(GENTLE).settle();
  const [[cell, symbol]] = told(visit(GENTLE)).step.value.place;
  page.app.board.play({ kind: "deduce", place: [[cell, symbol]], remove: [], tidies: true });
  expect(askAtOnce(page).status).toContain("Thinking");
  expect(told(page.settle()).step.value.place[0][0]).not.toBe(cell);
});

test.each([
  ["under way", () => {}],
  ["lost", (runner) => runner.crash()],
])("a hint still comes if the search for it in advance is %s", (_, happen) => {
  const page = visit(GENTLE);
  page.services.clock.advance(400);
  expect(page.runner.jobs.size).toBe(1);
  happen(page.runner);
  expect(askAtOnce(page).runner.jobs.size).toBe(1);
  expect(page.settle().status).toContain("Press Hint again");
});

test("leaving a hint stops the search that it took over", () => {
  const page = visit(GENTLE);
  page.services.clock.advance(400);
  expect(askAtOnce(page).press("Escape").runner.jobs.size).toBe(0);
});
