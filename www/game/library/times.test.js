import { readFileSync } from "node:fs";
import { afterEach, expect, test } from "vitest";
import { FakeAddress } from "../../../tests/state/fakes.js";
import { speak } from "../../../tests/state/language.js";
import { SMALL, SMALL_SOLVED, SPARSE, TWOFOLD, visit } from "../../../tests/state/visit.js";
import { exportGames, importGames } from "../../features/library/backup";
import { Finish } from "../../features/times/finish";
import { say } from "../../wording";
import { ruleNamesOf } from "../rules";
import { timeIn, titleOf } from "./times";

afterEach(() => speak("en"));

const RELEASED = readFileSync("tests/fixtures/english-2.json", "utf8");

const secondsOf = (page) => page.app.times.all.value.map(({ seconds }) => seconds);

/** What the end of the game says of its time. */
const news = (page) =>
  page.settle().part(Finish).details().props.children[1]?.props?.children[0].props.children;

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
    { side: 4, level: "easy", rules: [], seconds: 30 },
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
  expect(news(page)).toContain("because Solve showed the solution");
});

test("a game that a walk has partly filled in never counts", () => {
  const page = visit(SMALL)
    .go("walk")
    .click("Next step")
    .click("Next step")
    .click("Play on from here");
  expect([win(page).app.board.view.value.standing, secondsOf(page)]).toEqual(["won", []]);
  expect(news(page)).toContain("because a walk-through");
});

test("a position that came with entries does not count", () => {
  const link = visit(SMALL).enter(15, "a").app.board.game.link(true);
  const page = win(visit(undefined, { address: new FakeAddress(link) }));
  expect([page.app.board.view.value.standing, secondsOf(page)]).toEqual(["won", []]);
  expect(news(page)).toContain("because the puzzle came with entries");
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
  full.services.storage.trouble = "full";
  expect(JSON.parse(exported(win(full)))).toMatchObject({ version: 3, times: [{ seconds: 30 }] });
});

test("the fixture's time is imported, and damaged ones are counted", () => {
  const file = JSON.parse(readFileSync("tests/fixtures/games-2.json", "utf8"));
  const [time] = file.times;
  file.times.push(null, { ...time, id: "a", level: "toString" }, { ...time, id: "b", date: 1e300 });
  const page = visit();
  page.services.storage.write("time:bad", "{");
  expect(say(importGames(page.app, JSON.stringify(file)).detail)).toBe(
    "Added 1 time. 3 damaged times were left out.",
  );
  expect(page.reload().app.times.all.value).toEqual([{ ...time, kind: undefined, rules: [] }]);
});

test("a puzzle with several solutions says why its time does not count", () => {
  const page = visit(TWOFOLD);
  for (const cell of [0, 1, 8, 9]) page.enter(cell, SMALL_SOLVED[cell]);
  expect([news(page), secondsOf(page)]).toEqual([expect.stringContaining("several solutions"), []]);
});

test("a restart that is undone after a reload does not shorten the time", () => {
  const page = visit(SMALL).enter(0, "a");
  page.services.clock.advance(65_000);
  page.app.timer.startAgain();
  expect(secondsOf(win(page.reload().undo(), 0))).toEqual([65]);
});

test("undoing a restart of version 2, which did not record its time, forfeits the time", () => {
  const page = visit(SMALL);
  const [key] = page.services.storage.keys().filter((each) => each.startsWith("game:"));
  const moves = [
    { kind: "enter", cells: [0], symbol: 0, tidies: true },
    { kind: "restore", progress: page.app.board.game.progress() },
  ];
  page.services.storage.write(
    key,
    JSON.stringify({ ...page.saved[0], version: 2, moves, made: 2 }),
  );
  const again = win(page.reload().undo(), 0);
  expect([news(again), secondsOf(again)]).toEqual([expect.stringContaining("was lost"), []]);
});

test("a replay is not called the first time, even if it takes just as long", () => {
  const page = win(visit(SMALL));
  expect(news(page)).toBe("Your first time for 4×4 Easy.");
  page.app.timer.startAgain();
  expect(news(win(page))).toBe("A game counts only once. Your first finish took 0:30.");
});

test("a deleted time stays away, in other tabs and after a replay", () => {
  const page = win(visit(SMALL));
  const other = page.anotherVisit();
  page.app.times.remove(page.app.times.all.value[0]);
  for (const listener of page.services.storage.listeners) listener();
  page.app.timer.startAgain();
  expect([win(page, 5), other, page.reload()].map(secondsOf)).toEqual([[], [], []]);
  expect(news(page)).toContain("cannot be recorded again");
});

test("an imported game still has its time", () => {
  const elsewhere = visit();
  importGames(elsewhere.app, exported(win(visit(SMALL))));
  expect(news(elsewhere.paste(SMALL))).toBe("Your first time for 4×4 Easy.");
});

test("a time that version 2 stored competes with a new one of its kind, in any language", () => {
  const page = visit("..CDCDABDCBABADC&rules=rising-diagonal");
  for (const time of JSON.parse(RELEASED).times)
    page.services.storage.write(`time:${time.id}`, JSON.stringify(time));
  speak("de");
  const again = page.reload().enter(0, "a");
  again.services.clock.advance(30_000);
  expect(news(again.enter(1, "b"))).toBe(
    "Deine Bestzeit für 4×4 Leicht (Steigende Diagonale) ist 0:22.",
  );
});

test("times of version 2 are imported with their rules, and one of an unknown kind is kept", () => {
  const file = JSON.parse(RELEASED);
  const [time] = file.times;
  file.times.push({ ...time, id: "odd", kind: "thermo killer" });
  file.times.push({ ...time, id: "later", rules: ["thermo"] });
  const [page, elsewhere] = [visit(), visit()];
  importGames(page.app, JSON.stringify(file));
  importGames(elsewhere.app, exported(page.reload()));
  expect(elsewhere.reload().app.times.all.value.map((each) => say(titleOf(each)))).toEqual([
    "4×4 Easy",
    "4×4 Easy (Diagonal)",
    "4×4 Easy (Rising diagonal)",
    "4×4 Easy (Falling diagonal, No boxes)",
    "4×4 Easy (Anti-king, Jigsaw, Killer)",
    "4×4 Easy (thermo killer)",
    "4×4 Easy (thermo)",
  ]);
});

test("every kind that version 2 could write gives the rules that its puzzle has now", () => {
  const choices = [
    ["diagonal", "rising diagonal", "falling diagonal"],
    ["windoku"],
    ["anti-knight"],
    ["anti-king"],
    ["non-consecutive"],
    ["jigsaw", "Latin"],
    ["killer"],
  ];
  const kinds = choices.reduce(
    (all, words) => all.flatMap((kind) => [kind, ...words.map((word) => [...kind, word])]),
    [[]],
  );
  const [time] = JSON.parse(RELEASED).times;
  for (const words of kinds) {
    const mix = {
      rules: words.map((word) => word.replace(" ", "-")),
      boxes: words.includes("Latin") ? [1, 4] : undefined,
      isJigsaw: words.includes("jigsaw"),
      isKiller: words.includes("killer"),
    };
    expect(timeIn({ ...time, kind: words.join(" ") }).rules).toEqual(ruleNamesOf(mix));
  }
});
