import { expect, test } from "vitest";
import { FakeAddress } from "../../tests/state/fakes.js";
import { SMALL, visit, withCell } from "../../tests/state/visit.js";
import { Findings } from "../features/check/findings";
import { Aids } from "../features/play/aids";

const redo = (page) => page.press("y", { isCommand: true });

function typed(puzzle) {
  const page = visit(SMALL);
  page.app.games.openEmpty(4);
  return page.type(puzzle).go("game", { mode: "play" });
}

function linkTo(page) {
  return { address: new FakeAddress(page.app.board.game.link(true)) };
}

test("Undo in Play stops at the typed clues, after a reload too, and Edit goes on", () => {
  const page = typed(SMALL).enter(0, "a").enter(1, "b").enter(8, "b").reload();
  for (let count = 0; count < 5; count++) page.undo();
  expect([page.line, page.app.pen.canUndo.value]).toEqual([SMALL, false]);
  expect(page.status).toContain("choose Edit");
  expect(page.enter(15, "a").line).toBe(withCell(SMALL, 15, "A"));
  page.undo().go("game", { mode: "edit" }).undo();
  expect(page.line).toBe(withCell(SMALL, 13, "."));
  expect(redo(page.go("game", { mode: "play" })).line).toBe(withCell(SMALL, 13, "."));
  expect(redo(page.go("game", { mode: "edit" })).line).toBe(SMALL);
});

test("a repair that is made in Play is undone there, and the typed clues are not", () => {
  const mistyped = withCell(SMALL, 2, "D");
  const page = typed(mistyped);
  const findings = page.part(Findings);
  findings.apply(findings.repairs.value[0]);
  expect(page.line).not.toBe(mistyped);
  expect(page.undo().undo().line).toBe(mistyped);
});

test("a link with progress leads to one game, whatever is undone", () => {
  const sender = visit(SMALL).enter(0, "a");
  const page = visit(undefined, linkTo(sender)).undo().enter(1, "b");
  const again = visit(undefined, { ...linkTo(sender), storage: page.services.storage });
  expect([again.line, again.saved.length]).toEqual([`AB${SMALL.slice(2)}`, 1]);
});

test("going back takes only the wrong entry out of a link's progress", () => {
  const page = visit(undefined, linkTo(visit(SMALL).enter(0, "a").enter(15, "b").enter(1, "b")));
  new Aids(page.app).checkEntries(page.app.checking.solution.value);
  expect(page.click("Go back to before my first mistake").line).toBe(`AB${SMALL.slice(2)}`);
});

test("Start again returns to a link's progress, and says how to clear that too", () => {
  const page = visit(undefined, linkTo(visit(SMALL).enter(0, "a"))).enter(1, "b");
  const aids = new Aids(page.app);
  aids.startAgain();
  expect(page.line).toBe(withCell(SMALL, 0, "A"));
  expect(page.status).toContain("Start from the clues");
  aids.startFromClues();
  expect(page.line).toBe(SMALL);
});
