import { expect, test } from "vitest";
import {
  BLANK,
  damaged,
  GENTLE,
  SMALL,
  SMALL_SOLVED,
  SPARSE,
  visit,
  withCell,
} from "../../tests/state/visit.js";

const ROUTES = {
  edit: { to: "game", mode: "edit" },
  play: { to: "game", mode: "play" },
  solve: { to: "solve" },
  hint: { to: "hint" },
  walk: { to: "walk" },
  survey: { to: "survey" },
  watch: { to: "watch" },
  mend: { to: "mend", source: { text: damaged(SPARSE), origin: "paste" } },
};

test.each(Object.keys(ROUTES))("leaving %s for any other screen ends its jobs", (from) => {
  for (const to of Object.keys(ROUTES).filter((name) => name !== from)) {
    const page = visit(GENTLE);
    page.stage.go(ROUTES[from]);
    const started = [...page.runner.jobs];
    expect(started.length > 0).toBe(["solve", "hint", "walk", "survey", "watch"].includes(from));
    page.stage.go(ROUTES[to]);
    expect(page.screen).toBe(to);
    expect(started.filter((job) => page.runner.jobs.has(job))).toEqual([]);
    expect(page.settle().status).not.toBe("");
  }
});

test.each(["watch", "walk", "survey", "mend"])("no key changes the game behind %s", (name) => {
  const page = visit(GENTLE).enter(BLANK, "a").undo().enter(BLANK, "/b/");
  const before = page.saved;
  page.stage.go(ROUTES[name]);
  page.settle().enter(BLANK, "c5").press("Backspace").press("Delete").undo().settle();
  expect(page.screen).toBe(name);
  expect(page.saved.map(({ moves, made }) => [moves, made])).toEqual([[before[0].moves, 1]]);
});

test.each(["solve", "hint", "walk", "survey"])("%s ends when another tab moves", (name) => {
  const page = visit(SMALL);
  page.stage.go(ROUTES[name]);
  page.anotherVisit(SMALL).enter(0, "a");
  for (const listener of page.services.storage.listeners) listener();
  expect([page.settle().screen, page.line]).toEqual(["play", withCell(SMALL, 0, "A")]);
});

test.each(["solve", "hint", "walk", "watch"])(
  "a crash in %s is told, and can be retried",
  (name) => {
    const page = visit(SMALL);
    page.stage.go(ROUTES[name]);
    page.runner.crash();
    expect(page.status).toContain("crashed");
    expect(page.go("solve").line).toBe(SMALL_SOLVED);
  },
);

test("a dialog's jobs end with it", () => {
  const page = visit(SMALL);
  page.stage.openDialog("new");
  page.stage.dialog.value.content.body.props.generating.openFresh(page.app.wishes.value);
  expect(page.runner.jobs.size).toBe(1);
  page.stage.closeDialog();
  expect(page.runner.jobs.size).toBe(0);
});

test("Solve is one press until the game is under way, and then asks", () => {
  const page = visit(SMALL);
  expect(page.click("Solve").line).toBe(SMALL_SOLVED);
  page.undo().enter(0, "/a/").click("Solve");
  page.stage.answer(false);
  expect([page.settle().screen, page.line]).toEqual(["play", SMALL]);
  page.press("Enter", { isCommand: true }).stage.answer(true);
  expect(page.settle().line).toBe(SMALL_SOLVED);
});
