import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { GENTLE, SMALL, SPARSE, visit, withCell } from "../../../tests/state/visit.js";
import { importGames } from "./backup";

function shelfOf(page) {
  page.stage.openDialog("library");
  return page.stage.dialog.value.content.body.props.shelf;
}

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
  expect(news).toMatchObject({ tone: "bad", headline: "1 puzzle could not be saved" });
});
