import { expect, test } from "vitest";
import {
  DIAGONAL,
  damaged,
  GENTLE,
  SMALL,
  SPARSE,
  STUBBORN,
  solves,
  TWOFOLD,
  visit,
} from "../../../tests/state/visit.js";
import { say } from "../../wording";
import { Mending } from "./mending";

function mended(text) {
  const page = visit(GENTLE).paste(damaged(SPARSE));
  page.part(Mending).text.value = text;
  return page;
}

test.each([
  [".Lunchbox~5~R1C1~R1C2.~R2C2_5", /does not support\. The board is unchanged\./],
  ["https://example.org/fTbNFPQ44g", /nothing is fetched.* The board is unchanged\./],
  ["index.html#p=%2E.CDCDAB.ADCDC..", /cut short; copy all of it\. The board/],
  [`${"\n".repeat(60_000)}.Lunchbox~5~R1C1~R1C2`, /does not support/],
])("what nobody can mend gets an explanation and no editor (%#)", (text, reason) => {
  const page = visit(GENTLE).paste(text);
  expect([page.screen, page.line]).toEqual(["play", GENTLE]);
  expect(page.status).toMatch(reason);
});

test("a list with an unsupported puzzle offers the others, and no editor", () => {
  const mending = visit().paste(`${SMALL}\n.Shape~4x4.Lunchbox~5~R1C1~R1C2`).part(Mending);
  expect([mending.readable, mending.showsText]).toEqual([1, false]);
});

function rulesOf(page) {
  return page.app.board.view.value.mix.rules;
}

function remedy(page, label) {
  const mending = page.part(Mending);
  const { label: _, ...change } = mending.remedies().find((each) => say(each.label) === label);
  mending.read(change);
  return page.settle();
}

test("a rule in a title is applied if the solver confirms it, and otherwise asked about", () => {
  expect(rulesOf(visit().paste(`Sudoku X\n${DIAGONAL}`))).toEqual(["diagonal"]);
  const asked = () => visit().paste(`Sudoku X\n${TWOFOLD}`);
  expect(asked().status).toContain("Which rules does it have? | Line 1 mentions diagonal");
  expect(rulesOf(remedy(asked(), "Read as Diagonal"))).toEqual(["diagonal"]);
  const alone = remedy(asked(), "Read the grid alone");
  expect([alone.line, rulesOf(alone)]).toEqual([TWOFOLD, []]);
});

test.each([
  [SMALL, ["windoku"]],
  [`https://example.org/?s=${SMALL}`, ["windoku"]],
  [`index.html#p=${SMALL}&alphabet=A-D`, []],
  [`index.html#p=${SMALL}&rules=classic`, []],
  ["https://example.org/?q=.Shape~4x4.~R1C1_1", []],
  [`Sudoku X\n${DIAGONAL}`, ["diagonal"]],
])("on an empty windoku, %s gets the rules %j", (text, rules) => {
  const page = visit(`${".".repeat(16)}&rules=windoku`);
  expect(rulesOf(page.paste(text))).toEqual(rules);
});

test("a pasted row that is one cell short can be filled, unless that would undo an edit", () => {
  const FILL = "Fill short rows with blanks at their ends";
  const pasted = () => visit().paste("\t\tC\tD\nC\tD\tA\tB\n\tA\tD\tC\nD\tC\t");
  expect(remedy(pasted(), FILL).line).toBe(SMALL);
  const mending = pasted().part(Mending);
  mending.text.value += "B";
  expect(mending.remedies()).toEqual([]);
});

test("Solve on a mended text solves that text, and on one still damaged keeps it", () => {
  const page = mended(SPARSE).press("Enter", { isCommand: true }).settle();
  expect(solves(SPARSE, page.line)).toBe(true);
  const stuck = mended(`${damaged(SPARSE)}\n`)
    .press("Enter", { isCommand: true })
    .settle();
  expect([stuck.line, stuck.part(Mending).text.value]).toEqual([GENTLE, `${damaged(SPARSE)}\n`]);
});

test.each([
  ["a tab", (page) => page.go("watch")],
  ["a puzzle", (page) => page.paste(SMALL)],
  ["other damaged text", (page) => page.paste("nonsense")],
  ["an empty grid", (page) => page.app.games.openEmpty(9)],
])("leaving typed text for %s needs a yes", (_, leave) => {
  const page = mended("half mended");
  leave(page);
  page.stage.answer(false);
  expect([page.part(Mending).text.value, page.saved.length]).toEqual(["half mended", 1]);
  leave(page);
  page.stage.answer(true);
  expect(page.part(Mending)?.text.value).not.toBe("half mended");
  expect(page.reload().screen).not.toBe("mend");
});

test("text that was only pasted is left without a question", () => {
  expect(visit().paste(damaged(SPARSE)).go("watch").screen).toBe("watch");
});

test("typed text outlasts a reload, whether in Open or being mended", () => {
  expect(mended("half mended").reload().part(Mending).text.value).toBe("half mended");
  const page = visit();
  page.app.opening.draft.value = "half typed";
  expect(page.reload().app.opening.draft.value).toBe("half typed");
});

test("a file's list shows only with its own puzzles, and works only while it shows", () => {
  const page = visit().paste([SPARSE, STUBBORN].join("\n"));
  const { games, opening } = page.app;
  opening.current.value.collection.solveAll();
  games.openEmpty(9);
  expect([opening.current.value, page.runner.jobs.size]).toEqual([undefined, 0]);
  expect(page.click("Back to “Sparse”").app.opening.current.value.collection).toBeDefined();
  expect(page.paste(SPARSE).app.opening.current.value.collection).toBeUndefined();
});

test("a reload does not bring a deleted puzzle back", () => {
  const page = visit(SMALL);
  page.app.library.remove(page.app.board.kept.value);
  expect(page.reload().saved).toEqual([]);
});

test("after a reload, a mended text is no longer blamed for its old fault", () => {
  const page = visit().paste(damaged(SPARSE));
  page.part(Mending).text.value = SPARSE;
  expect(page.reload().status).toMatch(/^The text to read/);
});

const LONG = `${SPARSE}\n`.repeat(2500);

test("a long text waits for its worker, and no key changes the game meanwhile", () => {
  const page = visit(SMALL);
  page.app.opening.openText({ text: LONG, origin: "paste" });
  expect([page.enter(0, "a").screen, page.line]).toEqual(["read", SMALL]);
  expect(page.settle().app.opening.current.value.collection.places).toHaveLength(2500);
});

test.each([
  ["Escape", (page) => page.press("Escape")],
  ["a crash", (page) => page.runner.crash()],
])("a long text that was typed outlasts %s while it is read", (_, interrupt) => {
  const page = visit(SMALL);
  page.app.opening.openText({ text: LONG, origin: "typed" });
  interrupt(page);
  expect([page.runner.jobs.size, page.part(Mending).text.value]).toEqual([0, LONG]);
});

test("a position opens beside the game with the same clues, and only once", () => {
  const page = visit(SMALL).enter(0, "b");
  for (let times = 0; times < 2; times++) page.paste(`+A${SMALL.slice(1)}`);
  expect([page.line[0], page.saved.length]).toEqual(["A", 2]);
});
