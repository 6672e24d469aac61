import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FakeAddress } from "../../../tests/state/fakes.js";
import { SMALL, SMALL_SOLVED, SPARSE, visit } from "../../../tests/state/visit.js";
import { exportGames, importGames } from "../../features/library/backup";

const secondsOf = (page) => page.app.times.all.value.map(({ seconds }) => seconds);

function win(page, seconds = 30) {
  page.enter(0, "a").services.clock.advance(seconds * 1000);
  for (const cell of [1, 8, 14, 15]) page.enter(cell, SMALL_SOLVED[cell]);
  return page;
}

function exported(page) {
  let file;
  exportGames(page.app, { download: (_name, text) => (file = text) });
  return file;
}

test("a game counts once, through undoing, starting again, reloading and importing", () => {
  const page = win(visit(SMALL));
  expect(page.app.times.all.value).toMatchObject([
    { side: 4, level: "easy", kind: "", seconds: 30 },
  ]);
  page.undo().enter(15, "a").app.timer.startAgain();
  const again = win(page, 5).reload();
  importGames(again.app, exported(again));
  const elsewhere = visit();
  for (const _ of [1, 2]) importGames(elsewhere.app, exported(again));
  elsewhere.paste(SMALL);
  expect([secondsOf(again), secondsOf(elsewhere.reload())]).toEqual([[30], [30]]);
});

test("a game whose solution was shown never counts, though that was undone", () => {
  const page = visit(SMALL).click("Solve").undo().reload();
  expect([win(page).app.board.view.value.standing, secondsOf(page)]).toEqual(["won", []]);
});

test("a game that a walk has partly filled in never counts", () => {
  const page = visit(SMALL)
    .go("walk")
    .click("Next step")
    .click("Next step")
    .click("Play on from here");
  expect([win(page).app.board.view.value.standing, secondsOf(page)]).toEqual(["won", []]);
});

test("a position that came with entries does not count", () => {
  const link = visit(SMALL).enter(15, "a").app.board.game.link(true);
  const page = win(visit(undefined, { address: new FakeAddress(link) }));
  expect([page.app.board.view.value.standing, secondsOf(page)]).toEqual(["won", []]);
});

test("a win before the rating is in counts at its own level, not the next game's", () => {
  const page = visit(SPARSE);
  page.app.opening.openText({ text: SMALL, origin: "paste" });
  const kept = win(page, 0).app.board.kept.value;
  page.paste(SPARSE).app.games.open(kept);
  expect(secondsOf(page)).toEqual([]);
  expect(page.settle().app.times.all.value).toMatchObject([{ level: "easy" }]);
});

test("a time outlasts its game, and is exported even when storage is full", () => {
  const page = win(visit(SMALL));
  page.app.library.remove(page.app.board.kept.value);
  expect(secondsOf(page.anotherVisit())).toEqual([30]);
  const full = visit(SMALL);
  expect(JSON.parse(exported(full)).version).toBe(1);
  full.services.storage.trouble = "full";
  expect(JSON.parse(exported(win(full)))).toMatchObject({ version: 2, times: [{ seconds: 30 }] });
});

test("the fixture's time is imported, and damaged ones are counted", () => {
  const file = JSON.parse(readFileSync("tests/fixtures/games-2.json", "utf8"));
  const [time] = file.times;
  file.times.push(null, { ...time, id: "a", level: "toString" }, { ...time, id: "b", date: 1e300 });
  const page = visit();
  page.services.storage.write("time:bad", "{");
  expect(importGames(page.app, JSON.stringify(file)).detail).toBe(
    "Added 1 time. 3 damaged times were left out.",
  );
  expect(page.reload().app.times.all.value).toEqual([time]);
});
