import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  KILLER,
  KILLER_LINK,
  KILLER_SOLVED,
  KILLER_WORDS,
  SMALL,
  TWOFOLD,
  visit,
} from "../../../tests/state/visit.js";
import { writeGrid } from "../../engine/wasm";
import { Findings } from "../check/findings";
import { RulesInForce, SettersWords } from "./inForce";

test("a killer opens in Play, is kept, and is found again by its address", () => {
  const page = visit(KILLER);
  expect([page.screen, page.saved.length]).toEqual(["play", 1]);
  expect(page.anotherVisit(KILLER).saved).toHaveLength(1);
  expect(visit(page.services.address.fragment().slice(2)).go("solve").line).toBe(KILLER_SOLVED);
});

test("a classic puzzle pasted over a killer does not take its rules, and states none", () => {
  const page = visit(KILLER);
  expect(page.part(RulesInForce).details()).toBeTruthy();
  expect(page.paste(SMALL).app.board.puzzle.value).toBe(SMALL);
  expect(page.part(RulesInForce).details()).toBeFalsy();
});

test("each line of a file keeps its own rules, even on an empty grid with others", () => {
  const puzzles = [visit(KILLER).app.board.puzzle.value, `${SMALL}:anti-king,no-boxes`];
  const page = visit(`${".".repeat(16)}&rules=windoku`);
  page.paste(puzzles.map((puzzle) => writeGrid(puzzle, "constraints", "1-4")).join(""));
  const first = page.app.board.puzzle.value;
  page.app.opening.pick(1);
  expect([first, page.app.board.puzzle.value]).toEqual(puzzles);
});

test("rules in words stay with their game, on paper too, and with no other", () => {
  const page = visit().paste(KILLER_LINK).reload();
  expect(page.app.board.unappliedRules.value).toBe(KILLER_WORDS);
  expect(page.app.printing.drawing().replace(/<[^>]*>/g, "")).toContain(
    KILLER_WORDS.replaceAll("<", "&lt;").replaceAll(">", "&gt;"),
  );
  expect(page.paste(SMALL).part(SettersWords).details()).toBeFalsy();
});

test("pencil marks that settle a puzzle become its limits, as one move", () => {
  const page = visit(TWOFOLD);
  page.app.board.play({ kind: "fillMarks" });
  page.press("/").enter(0, "b");
  expect(page.part(Findings).offersLimits()).toBe(true);
  page.part(Findings).limitToMarks();
  expect(page.settle().app.checking.verdict.value).toBe("unique");
  expect(page.stage.looks.value[0].limit).toBe(1);
  expect(page.undo().app.board.puzzle.value).toBe(TWOFOLD);
});

test("exports of both versions are imported, and open again", () => {
  const page = visit();
  for (const version of [1, 2])
    page.paste(readFileSync(`tests/fixtures/games-${version}.json`, "utf8"));
  const games = page.reload().app.library.games.value;
  expect(games.map(({ game }) => game.value.view().cages.length)).toEqual([0, 2, 0]);
});

test("a drawing states the rules that are applied, and then quotes the setter", () => {
  const lines = visit().paste(KILLER_LINK).app.printing.drawing();
  expect(lines.replace(/<[^>]*>/g, " ").replace(/\s+/g, " ")).toMatch(
    /dashed cage.* Only these rules are applied\. The author’s words: “The corners/,
  );
});

test.each([
  ["several solutions", TWOFOLD],
  ["few clues", "A..............."],
  ["one repair", "..CDCDABBADCDCBB"],
  ["no single repair", "AA..BB..CC..DD.."],
])("with words from its setter and %s, nothing blames a clue", (_, puzzle) => {
  const page = visit(puzzle);
  const { board, library } = page.app;
  library.describe(board.kept.value, { unappliedRules: "Digits rise along the line." });
  const reason = /\| The author’s words or drawings probably give a rule that is not applied\.$/;
  expect(page.status).toMatch(reason);
  expect(page.part(Findings).repairs.value).toEqual([]);
  expect(page.stage.looks.value.filter((look) => look.flag === "suspect" || look.proposal)).toEqual(
    [],
  );
  expect(page.go("solve").status).toMatch(reason);
  expect(page.go("hint").status).toMatch(reason);
  expect(page.go("game").enter(puzzle.indexOf("."), "a").settle().status).toMatch(reason);
});
