import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { GENTLE, SMALL, SPARSE, visit, withCell } from "../../../tests/state/visit.js";
import { say } from "../../wording";
import { exportGames, importGames } from "./backup";

function shelfOf(page) {
  page.stage.openDialog("library");
  return page.stage.dialog.value.content.body.props.shelf;
}

function exported(page) {
  let file;
  exportGames(page.app, { download: (_name, text) => (file = text) });
  return file;
}

const linesOf = (page) => page.app.library.games.value.map(({ game }) => game.value.view().shown);

test("deleted rows keep their places, and each can be brought back", () => {
  const page = visit(GENTLE).paste(SPARSE).paste(SMALL).enter(0, "a");
  const [shelf, before] = [shelfOf(page), page.saved.map(({ puzzle, moves }) => [puzzle, moves])];
  const rows = shelf.rows.value;
  for (const kept of rows) shelf.remove(kept);
  expect([shelf.rows.value, page.saved, page.line]).toEqual([rows, [], SMALL]);
  for (const kept of rows.toReversed()) shelf.bringBack(kept);
  expect(page.saved.map(({ puzzle, moves }) => [puzzle, moves])).toEqual(before);
  expect([page.line, page.stage.dialog.value.name]).toEqual([withCell(SMALL, 0, "A"), "library"]);
});

test("a deleted game can still be brought back after the list was closed", () => {
  const page = visit(SMALL).enter(0, "a");
  shelfOf(page).remove(page.app.board.kept.value);
  page.stage.closeDialog();
  const shelf = shelfOf(page);
  shelf.bringBack(shelf.rows.value[0]);
  expect([page.line, page.saved.length]).toEqual([withCell(SMALL, 0, "A"), 1]);
});

test.each(["full", "blocked"])("an import into %s storage is not called a success", (trouble) => {
  const page = visit();
  page.services.storage.trouble = trouble;
  const news = importGames(page.app, readFileSync("tests/fixtures/games-1.json", "utf8"));
  expect([news.tone, say(news.headline)]).toEqual(["bad", "1 puzzle could not be saved"]);
});

test("a game that travels between two browsers stays one game, until both play on", () => {
  const [here, there] = [visit(SMALL).enter(0, "a"), visit()];
  const earlier = exported(here);
  importGames(there.app, earlier);
  there.paste(SMALL).enter(1, "b");
  expect(say(importGames(there.app, earlier).detail)).toBe("You had 1 of them already.");
  expect(say(importGames(here.app, exported(there)).detail)).toContain("got its later moves");
  const both = `AB${SMALL.slice(2)}`;
  expect([here.line, linesOf(here.reload()), linesOf(there)]).toEqual([both, [both], [both]]);

  here.enter(8, "b");
  importGames(here.app, exported(there.enter(15, "a")));
  expect(linesOf(here.reload()).sort()).toEqual([withCell(both, 15, "A"), withCell(both, 8, "B")]);
});

test("a deleted game that is brought back does not overwrite its imported copy", () => {
  const page = visit(SMALL).enter(0, "a");
  const [file, kept] = [exported(page), page.enter(1, "b").app.board.kept.value];
  const shelf = shelfOf(page);
  shelf.remove(kept);
  importGames(page.app, file);
  shelf.bringBack(kept);
  expect(page.saved.map(({ made }) => made)).toEqual([1, 2]);
});

test("ids that are repeated or unsound lose no game of a file", () => {
  const file = JSON.parse(readFileSync("tests/fixtures/games-3.json", "utf8"));
  for (const id of ["same", "../x", 7, undefined]) {
    const page = visit();
    const games = file.games.map((game) => ({ ...game, id }));
    importGames(page.app, JSON.stringify({ ...file, games }));
    expect(linesOf(page.reload())).toHaveLength(2);
  }
});
