import { expect, test } from "vitest";
import { SMALL, visit } from "../../tests/state/visit.js";

test("starting again takes the time away, and undoing that gives it back", () => {
  const page = visit(SMALL).enter(0, "a");
  const { clock } = page.services;
  clock.advance(65_000);
  page.app.timer.startAgain();
  expect([page.line, page.saved[0].about.seconds]).toEqual([SMALL, 0]);
  clock.advance(2000);
  expect(page.undo().app.timer.seconds.value).toBe(67);
});

test("another tab does not bring the old time back", () => {
  const page = visit(SMALL).enter(0, "a");
  page.services.clock.advance(60_000);
  page.anotherVisit(SMALL).app.timer.startAgain();
  expect(page.enter(1, "b").saved[0].about.seconds).toBe(0);
});

test("the timer rests in Edit and Watch", () => {
  const page = visit(SMALL).enter(0, "a");
  for (const route of [{ to: "game", mode: "edit" }, { to: "watch" }]) {
    page.stage.go(route);
    page.services.clock.advance(5000);
  }
  expect(page.app.timer.seconds.value).toBe(0);
});

test("each restart's time follows Undo and Redo, through reloads", () => {
  let page = visit(SMALL);
  for (const seconds of [65, 20]) {
    page.enter(0, "a").services.clock.advance(seconds * 1000);
    page.app.timer.startAgain();
    page = page.reload();
  }
  const after = (action) => {
    page = action(page).reload();
    return page.app.timer.seconds.value;
  };
  const undo = () => page.undo();
  const redo = () => page.press("y", { isCommand: true });
  expect([undo, undo, undo, redo, redo, redo].map(after)).toEqual([20, 20, 85, 20, 20, 0]);
});
