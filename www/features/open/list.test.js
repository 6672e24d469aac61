import { expect, test } from "vitest";
import { GENTLE, SMALL, SPARSE, TWOFOLD, visit } from "../../../tests/state/visit.js";
import { Findings } from "../check/findings";
import { Shelf } from "../library/shelf";

const [BROKEN, MENDED] = ["..CDCDABBADCDCBB", "..CDCDABBADCDCBA"];

const listOf = (page) => page.app.opening.current.value?.collection;
const verdicts = (page) =>
  listOf(page).places.map((_, index) => listOf(page).answerTo(index)?.verdict);

function pick(page, index) {
  page.app.opening.pick(index);
  return page.settle();
}

function repair(page) {
  const findings = page.part(Findings);
  findings.apply(findings.repairs.value[0]);
  return page.settle();
}

function answersOf(page) {
  let answers;
  page.services.files.download = (_, text) => {
    answers = text;
  };
  listOf(page).downloadAnswers();
  return answers;
}

/** A list that is solved, with its broken puzzle on the board. */
function solvedList() {
  const page = visit().paste([SMALL, BROKEN, TWOFOLD].join("\n"));
  listOf(page).solveAll();
  return pick(page.settle(), 1);
}

test("a repair reaches the list, its download and its row, and so does its Undo", () => {
  const page = solvedList();
  expect(answersOf(page)).toContain("no solution");
  expect(verdicts(repair(page))).toEqual(["unique", "unique", "multiple"]);
  expect(listOf(page).totals.value).toEqual({ unique: 2, none: 0, multiple: 1 });
  expect(answersOf(page)).not.toMatch(/no solution|undecided/);
  expect([pick(pick(page, 0), 1).line, page.saved.length]).toEqual([MENDED, 2]);
  expect([verdicts(page.undo().settle())[1], listOf(page).mends.value.size]).toEqual(["none", 0]);
});

test("a change made while Solve all runs gets no answer to the old clues", () => {
  const page = pick(visit().paste([SMALL, BROKEN].join("\n")), 1);
  listOf(page).solveAll();
  expect(verdicts(repair(page))).toEqual(["unique", "unique"]);
});

test("a change in Edit counts too, and starts no work that was not asked for", () => {
  const page = pick(visit().paste([SMALL, TWOFOLD].join("\n")), 1);
  page.go("game", { mode: "edit" }).enter(0, "a").settle();
  expect(verdicts(page)).toEqual([undefined, undefined]);
  listOf(page).solveAll();
  expect(verdicts(page.settle())).toEqual(["unique", "unique"]);
});

test("reloads keep the list, its place, its mends and its answers", () => {
  const page = pick(repair(solvedList()), 2).reload().reload();
  expect([page.app.opening.current.value.index, page.line]).toEqual([2, TWOFOLD]);
  expect(verdicts(page)).toEqual(["unique", "unique", "multiple"]);
  expect([pick(page, 1).line, page.saved.length]).toEqual([MENDED, 3]);
});

test("a reload keeps a file's name, its damaged puzzles and the lines that were passed over", () => {
  const page = visit();
  const text = ["# From a friend", GENTLE, GENTLE.slice(1), SPARSE].join("\n");
  page.app.opening.openText({ text, origin: "file", fileName: "mine.txt", keepsGoing: true });
  const { places, passedOver } = page.settle().app.opening.current.value;
  const later = page.reload();
  expect(later.app.opening.current.value.places).toEqual(places);
  expect(later.app.opening.current.value.passedOver).toEqual(passedOver);
  expect(pick(later, 1).status).toContain("Puzzle 2 could not be read");
  expect(pick(later, 2).app.board.name.value).toBe("Puzzle 3 of mine.txt");
});

test("the list comes back with any of its games, even after a reload elsewhere", () => {
  const page = repair(solvedList());
  page.app.games.openEmpty(9);
  const later = page.reload();
  expect(listOf(later)).toBeUndefined();
  later.app.games.open(later.app.library.withPuzzle(SMALL));
  expect(verdicts(later.settle())).toEqual(["unique", "unique", "multiple"]);
});

test("deleting a puzzle's game loses neither the list nor the mend", () => {
  const page = repair(solvedList());
  new Shelf(page.app, { effect() {} }).remove(page.app.board.kept.value);
  expect(pick(pick(page.settle().reload(), 0), 1).line).toBe(MENDED);
});

test("a list that was closed or replaced stays away, and stopped work stays stopped", () => {
  const closed = solvedList();
  closed.app.opening.closeList();
  expect(listOf(closed.reload())).toBeUndefined();
  const replaced = repair(solvedList()).paste([GENTLE, SPARSE].join("\n")).reload();
  expect(pick(replaced, 1).line).toBe(SPARSE);
  listOf(replaced).solveAll();
  expect(verdicts(replaced.press("Escape").reload())).toEqual([undefined, undefined]);
});

test("a list that cannot be stored is known to be so, and no older one takes its place", () => {
  const page = solvedList();
  expect(page.app.opening.listDraft.trouble()).toBeUndefined();
  page.services.tabStorage.trouble = "full";
  expect(page.paste([SMALL, GENTLE].join("\n")).app.opening.listDraft.trouble()).toBe("full");
  expect(listOf(page.reload())).toBeUndefined();
});

test("a list and its repair are still there after another puzzle has been opened", () => {
  const page = repair(solvedList()).paste(GENTLE);
  expect(listOf(page)).toBeUndefined();
  const row = (visit) =>
    visit.app.library.games.value.find((each) => each.game.value.view().puzzle === MENDED);
  page.app.games.open(row(page));
  expect(verdicts(page.settle())).toEqual(["unique", "unique", "multiple"]);
  const reloaded = page.paste(GENTLE).reload();
  reloaded.app.games.open(row(reloaded));
  expect(verdicts(reloaded.settle())).toEqual(["unique", "unique", "multiple"]);
});
