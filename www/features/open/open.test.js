import { expect, test } from "vitest";
import {
  damaged,
  GENTLE,
  SMALL,
  SPARSE,
  STUBBORN,
  solves,
  visit,
} from "../../../tests/state/visit.js";
import { Mending } from "./mending";

function mended(text) {
  const page = visit(GENTLE).paste(damaged(SPARSE));
  page.part(Mending).text.value = text;
  return page;
}

test("a rule that is not supported is named, and not taken for a typo to mend", () => {
  const { status } = visit(GENTLE).paste(".Thermo~R1C1~R1C2.~R2C2_5").settle();
  expect(status).toMatch(/does not support\. The board is unchanged\./);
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
